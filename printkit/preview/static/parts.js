// The components and their cards. Each card keeps its element from save to save, which is what keeps the focus.

import { button, div, find, findAll, isNewTo, linkToPdf, make, plural, worst } from "./dom.js";
import { measure, showFaces } from "./faces.js";
import { forgetFaces } from "./pictures.js";
import { chooseTile, currentTile, leaveFocusOnCard, markPlace } from "./place.js";
import { showStatistics } from "./statistics.js";
import { clearSearch } from "./tiles.js";

/** @type {Map<string, {section: HTMLElement, tiles: Map<string, Tile>}>} */
const sections = new Map();

/**
 * New elements go at the end, and the search then puts all in order.
 * @type {(state: State, whyNoPdf: string) => void}
 */
export function showParts(state, whyNoPdf) {
  for (const [name, { section }] of sections) {
    if (!state.parts.some((part) => part.name === name)) {
      discard(section);
      sections.delete(name);
    }
  }
  state.parts.forEach((part, position) => {
    const kept = sections.get(part.name) ?? {
      section: find("#parts").appendChild(newSection(part.name)),
      tiles: new Map(),
    };
    sections.set(part.name, kept);
    kept.section.dataset.position = String(position);
    updateHeader(kept.section, part, whyNoPdf);
    updateTiles(find(".tiles", kept.section), kept.tiles, part, state);
  });
  showContents(state);
}

/** @type {(element: Element) => void} */
function discard(element) {
  forgetFaces(element);
  element.remove();
}

/** @type {(name: string) => HTMLElement} */
function newSection(name) {
  const statistics = make("div", { className: "statistics", hidden: true });
  let goBack = () => {};
  async function toggle() {
    if (statistics.hidden) goBack = markPlace();
    statistics.hidden = !statistics.hidden;
    opener.ariaExpanded = String(!statistics.hidden);
    if (statistics.hidden) return goBack();
    await showStatistics(statistics, name);
    statistics.scrollIntoView({ block: "nearest" });
  }
  const opener = button("Statistics", toggle, { className: "opener", ariaExpanded: "false" });
  opener.onmousedown = leaveFocusOnCard;
  const header = make(
    "header",
    {},
    make("h2"),
    make("span", { className: "facts" }),
    make("span", { className: "held" }, "Last good pictures"),
    opener,
    make("a", { className: "button pdf", target: "_blank" }, "PDF"),
  );
  return make("section", { className: "part", id: `part-${name}` }, header, statistics, div("tiles"));
}

/** @type {(section: HTMLElement, part: Part, whyNoPdf: string) => void} */
function updateHeader(section, part, whyNoPdf) {
  const [header, statistics] = [find("header", section), find(".statistics", section)];
  const { isDeck } = part;
  const facts = [part.count, !isDeck && plural(part.items.length, "page"), part.sizeLabel];
  section.ariaLabel = find("h2", header).textContent = part.title;
  find(".facts", header).textContent = facts.filter(Boolean).join(" · ");
  find(".held", header).hidden = !part.held;
  find(".opener", header).hidden = !isDeck;
  linkToPdf(find("a", header), part.name, whyNoPdf);
  section.classList.toggle("tokens", isDeck && !part.isShuffled);
  measure(section, part);
  if (!statistics.hidden) showStatistics(statistics, part.name);
}

/** @type {(holder: HTMLElement, tiles: Map<string, Tile>, part: Part, state: State) => void} */
function updateTiles(holder, tiles, part, state) {
  const ids = new Set(part.items.map((item) => item.id));
  for (const [id, tile] of tiles) {
    if (!ids.has(id)) {
      discard(tile);
      tiles.delete(id);
    }
  }
  const isResized = isNewTo(holder, [part.width, part.height, part.bleed, part.safe, part.shape, part.die]);
  part.items.forEach((item, index) => {
    const shows = { part, index, item, problems: item.problems.map((number) => state.problems[number]) };
    const was = tiles.get(item.id)?.shows;
    const tile = Object.assign(tiles.get(item.id) ?? holder.appendChild(newTile()), { shows });
    tiles.set(item.id, tile);
    if (isResized || was?.item !== item || was.index !== index || item.problems.length) updateTile(tile);
  });
}

const newTile = () => make("div", { className: "tile", role: "button", tabIndex: -1 }, div("faces"), div("caption"));

/** @type {(tile: Tile) => void} */
function updateTile(tile) {
  const { part, index, item, problems } = tile.shows;
  const severity = worst(problems);
  showFaces(find(".faces", tile), part, index, true);
  const overflows = item.overflows.front.length + item.overflows.back.length > 0;
  if (!isNewTo(tile, [item.name, item.copies, severity, overflows])) return;
  const copies = item.copies === 1 ? "" : `×${item.copies}`;
  const mark = overflows && severity ? "overflows" : severity;
  for (const name of ["error", "warning"]) tile.classList.toggle(name, name === severity);
  tile.ariaLabel = [item.name, copies, mark].filter(Boolean).join(", ");
  find(".caption", tile).replaceChildren(
    ...Object.entries({ name: item.name, copies, severity: mark })
      .filter(([, text]) => text)
      .map(([className, text]) => make("span", { className }, text)),
  );
}

/** @type {(name: string, takesFocus?: boolean) => void} */
export function goToPart(name, takesFocus = true) {
  const section = sections.get(name)?.section;
  if (!section) return;
  if (section.hidden) clearSearch();
  /** @type {Tile[]} */
  const [first] = findAll(".tile:not([hidden])", section);
  chooseTile(first ?? currentTile());
  if (takesFocus) first?.focus({ preventScroll: true });
  section.scrollIntoView();
}

/** @type {(state: State) => void} */
function showContents(state) {
  const rows = state.parts.map((part) => {
    const problems = part.items.flatMap((item) => item.problems.map((number) => state.problems[number]));
    return [part.name, part.title, part.count, worst(problems)];
  });
  if (!isNewTo(find("#contents"), rows)) return;
  const links = rows.map(([name, title, count, className]) => {
    const link = make(
      "a",
      { href: `#part-${encodeURIComponent(name)}`, className },
      make("span", {}, title),
      make("span", {}, count),
    );
    link.dataset.part = name;
    link.onclick = (event) => {
      event.preventDefault();
      goToPart(name);
    };
    return link;
  });
  find("#contents").replaceChildren(...links);
}
