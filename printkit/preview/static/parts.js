// The components and their cards. Elements are updated where they stand, which is what keeps scroll and focus.

import { find, isNewTo, linkToPdf, make, plural, worst } from "./dom.js";
import { measure, showFaces } from "./faces.js";
import { forgetFaces } from "./pictures.js";
import { showStatistics } from "./statistics.js";

const sections = new Map();

export const tileOf = (name, index) => sections.get(name)?.tiles.children[index];

export function showParts(state) {
  for (const [name, section] of sections) {
    if (!state.parts.some((part) => part.name === name)) {
      discard(section);
      sections.delete(name);
    }
  }
  const holder = find("#parts");
  state.parts.forEach((part, position) => {
    if (!sections.has(part.name)) sections.set(part.name, newSection(part.name));
    const section = sections.get(part.name);
    if (holder.children[position] !== section) holder.insertBefore(section, holder.children[position] ?? null);
    updateSection(section, part, state);
  });
  showContents(state);
}

function discard(element) {
  forgetFaces(element);
  element.remove();
}

function newSection(name) {
  const statistics = make("div", { className: "statistics", hidden: true });
  const opener = make("button", { className: "opener", ariaExpanded: "false" }, "Statistics");
  opener.onclick = () => {
    statistics.hidden = !statistics.hidden;
    opener.ariaExpanded = String(!statistics.hidden);
    if (statistics.hidden) return;
    showStatistics(statistics, name).then(() => statistics.scrollIntoView({ block: "nearest" }));
  };
  const header = make(
    "header", {},
    make("h2"),
    make("span", { className: "facts" }),
    make("span", { className: "held" }, "Last good pictures"),
    opener,
    make("a", { className: "button", target: "_blank" }, "PDF"),
  );
  const tiles = make("div", { className: "tiles" });
  const section = make("section", { className: "part", id: `part-${name}` }, header, statistics, tiles);
  return Object.assign(section, { header, statistics, tiles });
}

function updateSection(section, part, state) {
  const { header, statistics, tiles } = section;
  const isDeck = part.kind === "cards" || part.kind === "tokens";
  const facts = [part.count, !isDeck && plural(part.items.length, "page"), part.sizeLabel];
  section.ariaLabel = find("h2", header).textContent = part.title;
  find(".facts", header).textContent = facts.filter(Boolean).join(" · ");
  find(".held", header).hidden = !part.held;
  find(".opener", header).hidden = !isDeck;
  linkToPdf(find("a", header), part.name, state.printable);
  section.classList.toggle("tokens", part.kind === "tokens");
  measure(section, part);
  if (!statistics.hidden) showStatistics(statistics, part.name);
  while (tiles.children.length > part.items.length) discard(tiles.lastChild);
  tiles.append(...part.items.slice(tiles.children.length).map(newTile));
  [...tiles.children].forEach((tile, index) => updateTile(tile, part, index, state));
}

function newTile() {
  const parts = ["faces", "caption"].map((className) => make("div", { className }));
  return make("div", { className: "tile", role: "button", tabIndex: -1 }, ...parts);
}

function updateTile(tile, part, index, state) {
  const item = part.items[index];
  const problems = item.problems.map((number) => state.problems[number]);
  const severity = worst(problems);
  tile.shows = { part, index, item, problems };
  showFaces(tile.firstChild, part, index, true);
  const overflows = item.overflows.front.length + item.overflows.back.length > 0;
  if (!isNewTo(tile, [item.name, item.copies, severity, overflows])) return;
  const copies = item.copies === 1 ? "" : `×${item.copies}`;
  const mark = overflows && severity ? "overflows" : severity;
  tile.className = `tile ${severity}`;
  tile.ariaLabel = [item.name, copies, mark].filter(Boolean).join(", ");
  tile.lastChild.replaceChildren(
    ...Object.entries({ name: item.name, copies, severity: mark })
      .filter(([, text]) => text)
      .map(([className, text]) => make("span", { className }, text)),
  );
}

function showContents(state) {
  const rows = state.parts.map((part) => {
    const problems = part.items.flatMap((item) => item.problems.map((number) => state.problems[number]));
    return [part.name, part.title, part.count, worst(problems)];
  });
  if (!isNewTo(find("#contents"), rows)) return;
  find("#contents").replaceChildren(
    ...rows.map(([name, title, count, className]) =>
      make("a", { href: `#part-${encodeURIComponent(name)}`, className }, make("span", {}, title), make("span", {}, count)),
    ),
  );
}
