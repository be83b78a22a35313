// Searching the cards, and moving between them. Each component is one stop for Tab; the arrows do the rest.

import { arrange, find, findAll, plural } from "./dom.js";
import { currentTile, makeTabStop, revealCurrent, visibleTiles } from "./place.js";

/** @type {HTMLInputElement} */
export const search = find("#search");
let lastQuery = "";

/** @type {(text: string) => string} */
export function folded(text) {
  const bare = text.normalize("NFKD").replace(/[\p{M}\u00ad]/gu, "");
  return bare.replace(/[‘’ʼ]/g, "'").replace(/[“”„]/g, '"').toLowerCase();
}

/**
 * The card with that name comes first, then those with the words in their names, then those that mention them.
 * @type {(tile: Tile, wanted: string[]) => number}
 */
function rankOf({ shows: { part, item } }, wanted) {
  if (!wanted.length) return 0;
  const name = folded(item.name);
  if (name === wanted.join(" ")) return 0;
  if (wanted.every((word) => name.includes(word))) return 1;
  const words = folded(`${part.title} ${item.name} ${item.words}`);
  return wanted.every((word) => words.includes(word)) ? 2 : Infinity;
}

/** Hides and orders the cards. One that is edited so that it no longer matches stays until the search changes. */
export function applySearch() {
  const query = search.value.trim();
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  const kept = query === lastQuery ? currentTile() : null;
  const sections = findAll(".part").map((section) => {
    /** @type {Tile[]} */
    const tiles = findAll(".tile", section);
    const ranked = tiles.map((tile) => ({ tile, rank: Math.min(rankOf(tile, wanted), tile === kept ? 2 : Infinity) }));
    ranked.sort((first, other) => first.rank - other.rank || first.tile.shows.index - other.tile.shows.index);
    for (const { tile, rank } of ranked) if (tile.hidden !== (rank === Infinity)) tile.hidden = !tile.hidden;
    arrange(
      find(".tiles", section),
      ranked.map(({ tile }) => tile),
    );
    const matches = ranked.map(({ tile }) => tile).filter((tile) => !tile.hidden);
    section.hidden = Boolean(query) && !matches.length;
    if (matches.length && !matches.some((tile) => tile.tabIndex === 0)) makeTabStop(matches[0]);
    return {
      section,
      matches,
      rank: query ? (ranked[0]?.rank ?? Infinity) : 0,
      position: Number(section.dataset.position),
    };
  });
  sections.sort((first, other) => first.rank - other.rank || first.position - other.position);
  arrange(
    find("#parts"),
    sections.map(({ section }) => section),
  );
  const found = sections.flatMap(({ matches }) => matches).length;
  find("#found").textContent = query ? plural(found, "result") : "";
  find("#nothing").hidden = found > 0;
  find("#nothing").textContent = query ? `Nothing matches “${query}”.` : "There is nothing to show yet.";
  if (query !== lastQuery && query) find("main").scrollTop = 0;
  if (query !== lastQuery && !query) revealCurrent();
  lastQuery = query;
}

export function clearSearch() {
  search.value = "";
  applySearch();
}

/** @type {(tile: Tile, step: number) => Tile | undefined} */
export function neighbour(tile, step) {
  const tiles = visibleTiles();
  return tiles[tiles.indexOf(tile) + step];
}

/**
 * The nearest tile in the row below (1) or above (-1).
 * @type {(tile: Tile, step: number) => Tile | undefined}
 */
export function inNextRow(tile, step) {
  const tiles = visibleTiles();
  const onward = (step > 0 ? tiles : tiles.reverse()).slice(tiles.indexOf(tile) + 1);
  const top = onward.find((other) => other.offsetTop !== tile.offsetTop)?.offsetTop;
  /** @type {(other: Tile) => number} */
  const distance = (other) => Math.abs(other.offsetLeft - tile.offsetLeft);
  return onward.filter((other) => other.offsetTop === top).sort((first, other) => distance(first) - distance(other))[0];
}
