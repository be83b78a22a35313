// What each key does, which depends on where the focus is.

import { openCloseup, stepCloseup } from "./closeup.js";
import { find } from "./dom.js";
import { focusTile, inNextRow, neighbour, visibleTiles } from "./tiles.js";
import { stepZoom, toggleGuide } from "./view.js";

const GUIDES = { t: () => toggleGuide("trim"), b: () => toggleGuide("bleed"), s: () => toggleGuide("safe") };
const IN_CLOSEUP = { ...GUIDES, ArrowLeft: () => stepCloseup(-1), ArrowRight: () => stepCloseup(1) };
const toFirstTile = () => focusTile(visibleTiles()[0]);
const IN_SEARCH = { Enter: toFirstTile, ArrowDown: toFirstTile };
const ANYWHERE = {
  ...GUIDES,
  "/": () => find("#search").select(),
  "+": () => stepZoom(1),
  "=": () => stepZoom(1),
  "-": () => stepZoom(-1),
  0: () => stepZoom(0),
  p: () => find("#problems summary").focus(),
  ArrowRight: toTileInView,
  ArrowLeft: toTileInView,
};
const ON_TILE = {
  ...ANYWHERE,
  Enter: openCloseup,
  " ": openCloseup,
  ArrowLeft: (tile) => focusTile(neighbour(tile, -1)),
  ArrowRight: (tile) => focusTile(neighbour(tile, 1)),
  ArrowUp: (tile) => focusTile(inNextRow(tile, -1)),
  ArrowDown: (tile) => focusTile(inNextRow(tile, 1)),
  Home: toFirstTile,
  End: () => focusTile(visibleTiles().at(-1)),
};

function toTileInView() {
  const { top } = find("main").getBoundingClientRect();
  focusTile(visibleTiles().find((tile) => tile.getBoundingClientRect().bottom > top + 80));
}

export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { target, key } = event;
  let actions = target.matches(".tile") ? ON_TILE : ANYWHERE;
  if (target.id === "search") actions = IN_SEARCH;
  if (find("#closeup").open) actions = IN_CLOSEUP;
  const action = actions[key.length === 1 ? key.toLowerCase() : key];
  if (action) {
    event.preventDefault();
    action(target);
  }
}
