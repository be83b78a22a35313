// The card that the user is on. Whatever changes round it, it keeps its place in the window.

import { find, findAll, recalled, remember } from "./dom.js";

const main = find("main");
const HEADER = 60; // pixels that a component's heading covers

/** @type {Tile | null} */
let current = null;
let wasInView = false;

export const currentTile = () => current;

/** @type {() => Tile[]} */
export const visibleTiles = () => findAll(".tile:not([hidden])");

/** @type {(part: unknown, id: unknown) => Tile | undefined} */
export function tileOf(part, id) {
  /** @type {Tile[]} */
  const tiles = findAll(".tile");
  return tiles.find(({ shows }) => shows.part.name === part && shows.item.id === id);
}

/** @type {(tile: Element) => number} */
const topOf = (tile) => tile.getBoundingClientRect().top - main.getBoundingClientRect().top;

/** @type {(tile: HTMLElement) => boolean} */
const isInView = (tile) =>
  tile.offsetHeight > 0 && topOf(tile) + tile.offsetHeight > HEADER + 20 && topOf(tile) < main.clientHeight - 20;

/** @type {(tile: HTMLElement) => boolean} */
const isWhole = (tile) => topOf(tile) >= HEADER - 1 && topOf(tile) + tile.offsetHeight <= main.clientHeight + 1;

export const tileInView = () => (current && isInView(current) ? current : visibleTiles().find(isInView));

/** @type {(tile: Tile) => void} */
export function makeTabStop(tile) {
  tile.parentNode?.querySelector(".tile[tabindex='0']")?.setAttribute("tabindex", "-1");
  tile.tabIndex = 0;
}

/** @type {(tile: Tile | null) => void} */
export function chooseTile(tile) {
  if (tile === current) return;
  current?.classList.remove("current");
  current = tile;
  tile?.classList.add("current");
  if (tile) makeTabStop(tile);
  wasInView = Boolean(tile && isInView(tile));
  document.dispatchEvent(new Event("cardchosen"));
}

export function revealCurrent() {
  current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  wasInView = Boolean(current);
}

/** @type {(tile: Tile | null | undefined) => void} */
export function focusTile(tile) {
  if (!tile) return;
  chooseTile(tile);
  tile.focus({ preventScroll: true });
  revealCurrent();
}

/**
 * Returns a way to go back to this place, however the cards have moved by then.
 * @type {() => () => void}
 */
export function markPlace() {
  const anchor = current && isInView(current) ? current : main.scrollTop > 0 && tileInView();
  if (!anchor) return () => {};
  const [top, wasWhole] = [topOf(anchor), isWhole(anchor)];
  return () => {
    if (!anchor.offsetHeight) return;
    main.scrollTop += topOf(anchor) - top;
    if (anchor === current && (wasWhole || !isInView(anchor))) revealCurrent();
  };
}

/** @type {(change: () => unknown) => void} */
export function keepingPlace(change) {
  const [goBack, had] = [markPlace(), current];
  const hadFocus = had === document.activeElement;
  const heirs = [had?.nextElementSibling, had?.previousElementSibling];
  change();
  goBack();
  if (!had || had.isConnected || had !== current) return;
  chooseTile(/** @type {Tile | undefined} */ (heirs.find((tile) => tile?.isConnected)) ?? null);
  if (hadFocus) focusTile(current);
}

/** @type {(event: MouseEvent) => void} */
export function leaveFocusOnCard(event) {
  if (document.activeElement === current) event.preventDefault();
}

export function recallPlace() {
  const { part, id, top, isCurrent } = recalled("place");
  const tile = tileOf(part, id);
  if (tile && isCurrent) focusTile(tile);
  if (tile) main.scrollTop += topOf(tile) - Number(top);
}

remember("place", () => {
  const tile = tileInView() ?? current;
  return tile
    ? { part: tile.shows.part.name, id: tile.shows.item.id, top: topOf(tile), isCurrent: tile === current }
    : {};
});
main.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(".tile")) chooseTile(/** @type {Tile} */ (target));
});
main.addEventListener("scroll", () => {
  wasInView = Boolean(current && isInView(current));
});
new ResizeObserver(() => wasInView && revealCurrent()).observe(main);
