// What each key does, which depends on where the focus is.

import { isCloseupOpen, openCloseup, stepCloseup, zoomCloseup } from "./closeup.js";
import { find } from "./dom.js";
import { currentTile, focusTile, tileInView, visibleTiles } from "./place.js";
import { clearSearch, inNextRow, neighbour, search } from "./tiles.js";
import { stepZoom, toggleGuide } from "./view.js";

/** @typedef {Record<string, (tile: Tile) => unknown>} Keys */

/** @type {(zoom: (step: number) => void) => Keys} */
const zooming = (zoom) => ({ "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1), 0: () => zoom(0) });
const toFirstTile = () => focusTile(visibleTiles()[0]);
const toTileInView = () => focusTile(tileInView());

const GUIDES = { t: () => toggleGuide("trim"), b: () => toggleGuide("bleed"), s: () => toggleGuide("safe") };
/** @type {Keys} */
const IN_CLOSEUP = {
  ...GUIDES,
  ...zooming(zoomCloseup),
  ArrowLeft: () => stepCloseup(-1),
  ArrowRight: () => stepCloseup(1),
};
/** @type {Keys} */
const IN_SEARCH = {
  Enter: toFirstTile,
  ArrowDown: toFirstTile,
  Escape: () => {
    clearSearch();
    focusTile(currentTile());
  },
};
/** @type {Keys} */
const ANYWHERE = {
  ...GUIDES,
  ...zooming(stepZoom),
  "/": () => search.select(),
  p: () => find("#problems summary").focus(),
  ArrowRight: toTileInView,
  ArrowLeft: toTileInView,
};
/** @type {Keys} */
const ON_TILE = {
  ...ANYWHERE,
  Enter: (tile) => tile.click(),
  " ": openCloseup,
  ArrowLeft: (tile) => focusTile(neighbour(tile, -1)),
  ArrowRight: (tile) => focusTile(neighbour(tile, 1)),
  ArrowUp: (tile) => focusTile(inNextRow(tile, -1)),
  ArrowDown: (tile) => focusTile(inNextRow(tile, 1)),
  Home: toFirstTile,
  End: () => focusTile(visibleTiles().at(-1)),
};

/** @type {(target: HTMLElement) => Keys} */
function keysAt(target) {
  if (isCloseupOpen()) return IN_CLOSEUP;
  if (target === search) return IN_SEARCH;
  if (target.closest(".own-keys, dialog")) return {};
  return target.matches(".tile") ? ON_TILE : ANYWHERE;
}

/** @type {(event: KeyboardEvent) => void} */
export function onKey(event) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
  const action = keysAt(target)[key.length === 1 ? key.toLowerCase() : key];
  if (action) {
    event.preventDefault();
    action(/** @type {Tile} */ (target));
  }
}
