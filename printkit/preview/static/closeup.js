// The current card or page, as large as the window allows, or larger.

import { find, findAll, make, recalled, remember } from "./dom.js";
import { measure, showFaces } from "./faces.js";
import { refreshPictures } from "./pictures.js";
import { chooseTile, currentTile, focusTile } from "./place.js";
import { neighbour } from "./tiles.js";

const ZOOMS = [1, 1.5, 2, 3, 4];
/** @type {HTMLDialogElement} */
const dialog = find("#closeup");
/** @type {Tile | null} */
let shown = null;
let zoom = 1;

export const isCloseupOpen = () => dialog.open;

/** @type {(tile: Tile) => void} */
export function openCloseup(tile) {
  shown = tile;
  chooseTile(tile);
  if (!dialog.open) {
    zoom = 1;
    dialog.showModal();
  }
  updateCloseup();
}

/** @type {(step: number) => void} */
export function stepCloseup(step) {
  const next = shown && neighbour(shown, step);
  if (next) openCloseup(next);
}

/** @type {(step: number) => void} */
export function zoomCloseup(step) {
  const view = find(".scrolled", dialog);
  const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
  const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
  zoom = step ? (ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom) : 1;
  updateCloseup();
  view.scrollTo(across * view.scrollWidth - view.clientWidth / 2, down * view.scrollHeight - view.clientHeight / 2);
}

export function updateCloseup() {
  if (!dialog.open) return;
  if (!shown?.isConnected) return dialog.close();
  const { part, index, item, problems } = shown.shows;
  const across = (innerWidth * 0.94 - 56) / (part.width + 2 * part.bleed) / (item.hasBack ? 2 : 1);
  const down = (innerHeight * 0.94 - 100 - 40 * Math.min(problems.length, 3)) / (part.height + 2 * part.bleed);
  dialog.style.setProperty("--point", `${Math.min(across, down) * zoom}px`);
  measure(dialog, part);
  find("h2", dialog).textContent = item.name;
  find(".place", dialog).textContent = item.place;
  find(".held", dialog).hidden = !part.held;
  find("[data-zoom='0']", dialog).textContent = zoom === 1 ? "Fit" : `${zoom}×`;
  find("ul", dialog).replaceChildren(
    ...problems.map((problem) => make("li", { className: problem.severity }, problem.message)),
  );
  showFaces(find(".faces", dialog), part, index, false);
  refreshPictures();
}

export function recallCloseup() {
  const tile = currentTile();
  if (tile && recalled("closeup").isOpen) openCloseup(tile);
}

remember("closeup", () => ({ isOpen: dialog.open }));
for (const button of findAll("button", dialog)) {
  const { step, zoom: by } = button.dataset;
  button.onclick = () => (step ? stepCloseup(Number(step)) : by ? zoomCloseup(Number(by)) : dialog.close());
}
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("close", () => focusTile(shown?.isConnected ? shown : currentTile()));
addEventListener("resize", updateCloseup);
