// Listens to the server, and hands each new state of the game to the parts of the page.

import { openCloseup, recallCloseup, updateCloseup } from "./closeup.js";
import { find, findAll, linkToPdf } from "./dom.js";
import { onKey } from "./keys.js";
import { showParts } from "./parts.js";
import { refreshPictures } from "./pictures.js";
import { keepingPlace, recallPlace } from "./place.js";
import { showProblems, showStatus } from "./problems.js";
import { applySearch, search } from "./tiles.js";
import { startView } from "./view.js";

/** @type {EventSource | null} */
let events = null;
/** @type {typeof import("./editor/editor.js") | null} */
let editor = null;
let isFirst = true;
/** @type {Part[]} */
let received = [];

/** @type {(state: State) => Promise<void>} */
async function show(state) {
  if (state.start) return (await import("./editor/start.js")).showStart(state.start.kit);
  if (state.editor) editor ??= await import("./editor/editor.js");
  if (isFirst) startView(Boolean(editor));
  document.title = `${state.title} · printkit`;
  find("#title").textContent = state.title;
  find("#kit").hidden = state.parts.length < 2;
  const whyNoPdf = state.printable ? "" : "There is no PDF while the game has errors";
  linkToPdf(find("#kit"), `${state.name}-kit`, whyNoPdf);
  editor?.takeState(state);
  keepingPlace(() => {
    showParts(state, whyNoPdf);
    applySearch();
    showProblems(state, editor?.openProblem);
  });
  if (isFirst) {
    recallPlace();
    recallCloseup();
  }
  isFirst = false;
  updateCloseup();
  // The server does one thing at a time, and it is the picture that the user is waiting for.
  await Promise.race([refreshPictures(), new Promise((resolve) => setTimeout(resolve, 200))]);
  editor?.update();
}

/**
 * After its first, the server sends only the items that differ.
 * @type {(state: State) => State}
 */
function completed(state) {
  for (const part of state.parts) {
    const [old, [first, last] = [0, 0]] = [received.find(({ name }) => name === part.name)?.items ?? [], part.kept];
    part.items = [...old.slice(0, first), ...part.items, ...old.slice(old.length - last)];
  }
  received = state.parts;
  return state;
}

function showStopped() {
  const what = editor ? "editor" : "preview";
  showStatus(`Not updating: the ${what} has stopped`, "warning");
  /** @type {HTMLAnchorElement[]} */
  const links = findAll("a.pdf");
  for (const link of links) linkToPdf(link, "", `There is no PDF while the ${what} is stopped`);
}

/** A browser has only a few connections to share between its tabs, so a hidden tab gives its own up. */
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("events?brief");
  events.onmessage = ({ data }) => show(completed(JSON.parse(data)));
  events.onerror = showStopped;
}

listen();
document.addEventListener("visibilitychange", listen);
document.addEventListener("keydown", onKey);
search.addEventListener("input", applySearch);
find("#parts").addEventListener("click", (event) => {
  const tile = /** @type {Tile | null} */ (/** @type {Element} */ (event.target).closest(".tile"));
  if (tile && editor) editor.editTile(tile, event);
  else if (tile) openCloseup(tile);
});
