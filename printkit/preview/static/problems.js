// The list of problems and notes, and the line that sums them up.

import { button, div, find, hintOf, isNewTo, make, plural, worst } from "./dom.js";
import { focusTile, tileOf } from "./place.js";
import { clearSearch } from "./tiles.js";
import { chooseSides } from "./view.js";

const MOST_LISTED = 200;
const CONTEXT = 40; // characters of a long line, each side of the fault

/** @typedef {(problem: Problem, isOnCard: boolean) => void} Opener */

/**
 * `open` is the editor's way to where a problem can be mended.
 * @type {(state: State, open?: Opener) => void}
 */
export function showProblems(state, open) {
  const { problems } = state;
  /** @type {HTMLDetailsElement} */
  const panel = find("#problems");
  const severity = worst(problems);
  showStatus(tally(problems, ["error", "warning"]) || "No problems", severity);
  if (isNewTo(find("summary", panel), Boolean(severity))) panel.open = Boolean(severity); // notes alone wait folded
  panel.hidden = !problems.length;
  panel.className = severity || "note";
  find("#tally").textContent = tally(problems, ["error", "warning", "note"]);
  const remarks = [
    state.parts.some((part) => part.held) && "The last good pictures are shown.",
    problems.length > MOST_LISTED && `The first ${MOST_LISTED} are listed.`,
  ];
  find("#holding").textContent = remarks.filter(Boolean).join(" ");
  const cards = firstCards(state);
  const listed = problems.slice(0, MOST_LISTED).map((problem, number) => ({ problem, card: cards.get(number) }));
  if (isNewTo(panel, listed))
    find("ol", panel).replaceChildren(...listed.map(({ problem, card }) => row(problem, card, open)));
}

/** @type {(text: string, severity: string) => void} */
export function showStatus(text, severity) {
  const status = find("#status");
  if (isNewTo(status, text)) Object.assign(status, { textContent: text, className: severity });
}

/** @type {(problems: Problem[], severities: Severity[]) => string} */
function tally(problems, severities) {
  const counts = severities.flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? [plural(count, severity)] : [];
  });
  return new Intl.ListFormat("en-GB").format(counts);
}

/** @type {(state: State) => Map<number, string[]>} */
function firstCards(state) {
  const cards = new Map();
  const isDeck = (/** @type {Part} */ part) => Number(part.isDeck);
  // A book that pictures a card shares its problems, but it is the card that can be mended.
  for (const part of state.parts.toSorted((first, other) => isDeck(other) - isDeck(first))) {
    for (const item of part.items) {
      for (const number of item.problems) if (!cards.has(number)) cards.set(number, [part.name, item.id]);
    }
  }
  return cards;
}

/** @type {(card: string[]) => void} */
function reveal([part, id]) {
  const tile = tileOf(part, id);
  if (!tile) return;
  if (tile.hidden) clearSearch();
  const { front, back } = tile.shows.item.overflows;
  const sides = document.body.dataset.sides;
  if ((sides === "back" && (front.length || !back.length)) || (sides === "front" && back.length)) chooseSides("both");
  focusTile(tile);
}

/** @type {(problem: Problem, card: string[] | undefined, open?: Opener) => HTMLElement} */
function row(problem, card, open) {
  function show() {
    if (card) reveal(card);
    open?.(problem, true);
  }
  return make(
    "li",
    { className: problem.severity },
    make("span", { className: "severity" }, problem.severity),
    make("p", { className: "message" }, problem.message),
    problem.file && make("p", { className: "place" }, `${problem.file}:${problem.line}:${problem.column}`),
    problem.excerpt.trim() && quotedLine(problem),
    problem.hint && hintOf(problem.hint),
    div(
      "actions",
      card && button("Show", show),
      open && problem.file && button("Open file", () => open(problem, false)),
    ),
  );
}

/** @type {(problem: Problem) => HTMLElement} */
function quotedLine({ excerpt, column, length }) {
  const letters = [...excerpt]; // columns count characters, not UTF-16 units
  const start = column - 1;
  const end = start + Math.min(length, 2 * CONTEXT);
  const before = (start > CONTEXT ? "…" : "") + letters.slice(Math.max(0, start - CONTEXT), start).join("");
  const after = letters.slice(end, end + CONTEXT).join("") + (letters.length > end + CONTEXT ? "…" : "");
  return make("pre", {}, before, make("mark", {}, letters.slice(start, end).join("") || " "), after);
}
