// A form whose rows each save one value as it is typed. A row that is in use is never rebuilt or overwritten.

import { arrange, div, hintOf, isNewTo, make } from "../dom.js";
import { controlFor, kindOf } from "./controls.js";
import { Draft } from "./drafts.js";
import { sentence } from "./server.js";

/**
 * @typedef {object} RowFacts
 * @property {string} key Names the value among all that the editor shows.
 * @property {Field} field
 * @property {Plain} value
 * @property {import("./drafts.js").Save} save
 * @property {string} [notice]
 * @property {boolean} [isLocked]
 * @property {Problem[]} [problems]
 * @property {() => HTMLElement} [extra]
 */

/** @type {(problem: Pick<Problem, "severity" | "message" | "hint">) => HTMLElement} */
export function problemOf({ severity, message, hint }) {
  return div(`problem ${severity}`, make("p", {}, sentence(message)), hint && hintOf(hint));
}

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(facts: RowFacts) => {element: HTMLElement, update: (facts: RowFacts) => void}} */
function newRow({ key, field, save, extra }) {
  const label = capital(field.label);
  const draft = Draft.of(key, label, save);
  const [holder, remarks] = [make("fieldset"), make("div", { id: crypto.randomUUID() })];
  const element = div(
    `row type-${field.type}`,
    make("span", { className: "label" }, label),
    holder,
    remarks,
    extra?.(),
  );
  /** @type {Control | null} */
  let control = null;
  element.dataset.field = field.key;
  element.addEventListener(
    "focusout",
    ({ relatedTarget }) => element.contains(/** @type {Node} */ (relatedTarget)) || draft.endRun(),
  );
  draft.onRevert = () => control?.show(draft.value);
  /** @type {(facts: RowFacts) => void} */
  function update({ field, value, save, notice, isLocked, problems = [] }) {
    draft.save = save;
    const isChanged = draft.take(value);
    const shape = [{ ...field, declaration: null }, kindOf(field, draft.value)];
    if ((isChanged || !holder.contains(document.activeElement)) && isNewTo(holder, shape)) {
      control = controlFor({ ...field, label }, draft.value, (typed) => draft.type(typed));
      holder.replaceChildren(control.element);
      control.show(draft.value);
    } else if (isChanged) {
      control?.show(draft.value);
    }
    holder.disabled = Boolean(isLocked);
    const input = holder.querySelector("input, textarea, select");
    input?.setAttribute("aria-describedby", remarks.id);
    input?.setAttribute("aria-invalid", String(problems.some(({ severity }) => severity === "error")));
    if (isNewTo(remarks, [notice, problems])) {
      remarks.replaceChildren(notice ? make("p", { className: "notice" }, notice) : "", ...problems.map(problemOf));
    }
  }
  return { element, update };
}

export function newForm() {
  const element = div("form");
  /** @type {Map<string, ReturnType<typeof newRow>>} */
  let rows = new Map();
  /** @type {(all: RowFacts[]) => void} */
  function show(all) {
    const before = [...rows.keys()];
    rows = new Map(all.map((facts) => [facts.key, rows.get(facts.key) ?? newRow(facts)]));
    const isInUse =
      element.contains(document.activeElement) && before.length === rows.size && before.every((key) => rows.has(key));
    if (!isInUse)
      arrange(
        element,
        [...rows.values()].map((row) => row.element),
      );
    for (const facts of all) rows.get(facts.key)?.update(facts);
  }
  return { element, show };
}
