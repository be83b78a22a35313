// Listens to the server, and hands each new state of the game to the parts of the page.

import { openCloseup, updateCloseup } from "./closeup.js";
import { find, linkToPdf } from "./dom.js";
import { onKey } from "./keys.js";
import { showParts, tileOf } from "./parts.js";
import { refreshPictures } from "./pictures.js";
import { showProblems, showStatus } from "./problems.js";
import { applySearch, focusTile } from "./tiles.js";
import { startView } from "./view.js";

let events = null;

function show(state) {
  document.title = `${state.title} · printkit`;
  find("#title").textContent = state.title;
  find("#kit").hidden = state.parts.length < 2;
  linkToPdf(find("#kit"), `${state.name}-kit`, state.printable);
  showParts(state);
  applySearch();
  showProblems(state, reveal);
  updateCloseup();
  refreshPictures();
}

function reveal(name, index) {
  const tile = tileOf(name, index);
  if (tile.hidden) {
    find("#search").value = "";
    applySearch();
  }
  focusTile(tile);
}

/** A browser has only a few connections to share between its tabs, so a hidden tab gives its own up. */
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/events");
  events.onmessage = ({ data }) => show(JSON.parse(data));
  events.onerror = () => showStatus("Not updating: the preview has stopped", "warning");
}

startView();
listen();
document.addEventListener("visibilitychange", listen);
document.addEventListener("keydown", onKey);
find("#search").addEventListener("input", applySearch);
find("#parts").addEventListener("click", ({ target }) => {
  const tile = target.closest(".tile");
  if (tile) openCloseup(tile);
});
