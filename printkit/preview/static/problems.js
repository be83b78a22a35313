// The list of problems, and the line that sums them up.

import { find, isNewTo, make, plural, worst } from "./dom.js";

const MOST_LISTED = 200;
const CONTEXT = 40; // characters of a long line, each side of the fault

/** `reveal` is given a component's name and a card's index. */
export function showProblems(state, reveal) {
  const { problems } = state;
  const panel = find("#problems");
  showStatus(tally(problems) || "No problems", worst(problems));
  panel.hidden = !problems.length;
  panel.className = worst(problems);
  find("#tally").textContent = tally(problems);
  find("#holding").textContent = [
    state.parts.some((part) => part.held) && "The last good pictures are shown.",
    problems.length > MOST_LISTED && `The first ${MOST_LISTED} are listed.`,
  ].filter(Boolean).join(" ");
  const cards = firstCards(state);
  const listed = problems.slice(0, MOST_LISTED).map((problem, number) => [problem, cards.get(number)]);
  if (isNewTo(panel, listed)) {
    find("ol", panel).replaceChildren(...listed.map(([problem, card]) => row(problem, card, reveal)));
  }
}

export function showStatus(text, severity) {
  const status = find("#status");
  if (isNewTo(status, text)) Object.assign(status, { textContent: text, className: severity });
}

function tally(problems) {
  return ["error", "warning"]
    .map((severity) => [problems.filter((problem) => problem.severity === severity).length, severity])
    .filter(([count]) => count)
    .map(([count, severity]) => plural(count, severity))
    .join(" and ");
}

function firstCards(state) {
  const cards = new Map();
  for (const part of state.parts) {
    part.items.forEach((item, index) => {
      for (const number of item.problems) if (!cards.has(number)) cards.set(number, [part.name, index]);
    });
  }
  return cards;
}

function row(problem, card, reveal) {
  return make(
    "li", { className: problem.severity },
    make("span", { className: "severity" }, problem.severity),
    make("p", { className: "message" }, problem.message),
    problem.file && make("p", { className: "place" }, `${problem.file}:${problem.line}:${problem.column}`),
    problem.excerpt.trim() && quotedLine(problem),
    problem.hint && make("p", { className: "hint" }, `Hint: ${problem.hint}`),
    card && make("button", { onclick: () => reveal(...card) }, "Show"),
  );
}

function quotedLine({ excerpt, column, length }) {
  const letters = [...excerpt]; // columns count characters, not UTF-16 units
  const start = column - 1;
  const end = start + Math.min(length, 2 * CONTEXT);
  const before = (start > CONTEXT ? "…" : "") + letters.slice(Math.max(0, start - CONTEXT), start).join("");
  const after = letters.slice(end, end + CONTEXT).join("") + (letters.length > end + CONTEXT ? "…" : "");
  return make("pre", {}, before, make("mark", {}, letters.slice(start, end).join("") || " "), after);
}
