// Searching the cards, and moving between them. Each component is one stop for Tab; the arrows do the rest.

import { find, plural } from "./dom.js";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const visibleTiles = () => [...document.querySelectorAll(".tile:not([hidden])")];

export function applySearch() {
  const query = find("#search").value.trim();
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  let found = 0;
  for (const section of find("#parts").children) {
    const tiles = [...section.tiles.children];
    for (const tile of tiles) {
      const { part, item } = tile.shows;
      const words = wanted.length ? folded(`${part.title} ${item.name} ${item.words}`) : "";
      tile.hidden = !wanted.every((word) => words.includes(word));
    }
    const matches = tiles.filter((tile) => !tile.hidden);
    section.hidden = Boolean(query) && !matches.length;
    if (matches.length && !matches.some((tile) => tile.tabIndex === 0)) makeTabStop(matches[0]);
    found += matches.length;
  }
  find("#found").value = query ? plural(found, "result") : "";
  find("#nothing").hidden = found > 0;
  find("#nothing").textContent = query ? `Nothing matches “${query}”.` : "There is nothing to show yet.";
}

function makeTabStop(tile) {
  find("[tabindex='0']", tile.parentNode)?.setAttribute("tabindex", "-1");
  tile.tabIndex = 0;
}

export function focusTile(tile) {
  if (!tile) return;
  makeTabStop(tile);
  tile.focus({ preventScroll: true });
  tile.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function neighbour(tile, step) {
  const tiles = visibleTiles();
  return tiles[tiles.indexOf(tile) + step];
}

/** The nearest tile in the row below (1) or above (-1). */
export function inNextRow(tile, step) {
  const tiles = visibleTiles();
  const onward = (step > 0 ? tiles : tiles.reverse()).slice(tiles.indexOf(tile) + 1);
  const top = onward.find((other) => other.offsetTop !== tile.offsetTop)?.offsetTop;
  const distance = (other) => Math.abs(other.offsetLeft - tile.offsetLeft);
  return onward.filter((other) => other.offsetTop === top).sort((one, other) => distance(one) - distance(other))[0];
}
