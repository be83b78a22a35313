// Dialogs, which live only while they are open.

import { button, div, make } from "../dom.js";
import { Refused } from "./server.js";

/** @type {(title: string, className: string, ...children: Child[]) => HTMLDialogElement} */
export function openDialog(title, className, ...children) {
  const close = button("×", () => dialog.close(), { ariaLabel: "Close", className: "plain close" });
  const dialog = make(
    "dialog",
    { className: `sheet ${className}`, ariaLabel: title },
    make("h2", {}, title),
    ...children,
    close,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * It stays open, with what was typed, if `submit` is refused. Gives whether it was submitted.
 * @type {(title: string, verb: string, children: Child[], submit?: () => unknown) => Promise<boolean>}
 */
export function openForm(title, verb, children, submit = () => {}) {
  const refusal = make("p", { className: "refusal error", role: "alert" });
  const buttons = div(
    "buttons",
    button("Cancel", () => dialog.close()),
    make("button", { className: "primary" }, verb),
  );
  const form = make("form", {}, ...children, refusal, buttons);
  const dialog = openDialog(title, "", form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit();
      dialog.close("done");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal.textContent = error.message;
    }
  };
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "done")));
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export function labelled(label, control) {
  control.ariaLabel = label;
  return make("label", { className: "row" }, make("span", { className: "label" }, label), control);
}

/** @type {(label: string, input: HTMLInputElement) => HTMLElement} */
export const ticked = (label, input) => make("label", { className: "tick" }, input, label);

/** @type {(choices: (string | string[])[], value?: string) => HTMLSelectElement} */
export function selectOf(choices, value) {
  const options = choices.map((choice) =>
    typeof choice === "string" ? new Option(choice, choice) : new Option(choice[1], choice[0]),
  );
  const select = make("select", {}, ...options);
  if (value !== undefined) select.value = value;
  return select;
}

/** @type {(accept: string, label: string, chosen: (file: File) => unknown) => HTMLElement} */
export function fileButton(accept, label, chosen) {
  const input = make("input", { type: "file", accept, hidden: true });
  input.oninput = (event) => event.stopPropagation();
  input.onchange = () => {
    if (input.files?.[0]) chosen(input.files[0]);
    input.value = "";
  };
  return make(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}
