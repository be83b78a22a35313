// One card or page, as large as the window allows.

import { find, make } from "./dom.js";
import { measure, showFaces } from "./faces.js";
import { refreshPictures } from "./pictures.js";
import { focusTile, neighbour } from "./tiles.js";

const dialog = find("#closeup");
let shown = null;

export function openCloseup(tile) {
  shown = tile;
  if (!dialog.open) dialog.showModal();
  updateCloseup();
}

export function stepCloseup(step) {
  const next = neighbour(shown, step);
  if (next) openCloseup(next);
}

export function updateCloseup() {
  if (!dialog.open) return;
  if (!shown.isConnected) return dialog.close();
  const { part, index, item, problems } = shown.shows;
  const across = (innerWidth * 0.94 - 48) / (part.width + 2 * part.bleed) / (item.hasBack ? 2 : 1);
  const down = (innerHeight * 0.94 - 100 - 40 * Math.min(problems.length, 3)) / (part.height + 2 * part.bleed);
  dialog.style.setProperty("--point", `${Math.min(across, down)}px`);
  measure(dialog, part);
  find("h2", dialog).textContent = item.name;
  find(".place", dialog).textContent = item.place;
  find("ul", dialog).replaceChildren(...problems.map((one) => make("li", { className: one.severity }, one.message)));
  showFaces(find(".faces", dialog), part, index, false);
  refreshPictures();
}

dialog.addEventListener("click", ({ target }) => {
  if (target.dataset.step) stepCloseup(Number(target.dataset.step));
  else if (target === dialog || "close" in target.dataset) dialog.close();
});
dialog.addEventListener("close", () => shown.isConnected && focusTile(shown));
addEventListener("resize", updateCloseup);
