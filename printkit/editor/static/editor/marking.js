// Marking the cards of the saved files as printed.

import { div, isNewTo, make } from "../dom.js";
import { ticked } from "./dialogs.js";
import { telling } from "./drafts.js";
import { ask, post } from "./server.js";

const LOOK_EVERY = 700; // milliseconds

/** @type {Set<number>} */
const leftOut = new Set();
const list = div("saved-files");
const outcome = make("p", { className: "remark", role: "status" });

/** @type {(file: SavedFile) => HTMLElement} */
function rowOf({ number, name, holds, savedAt }) {
  const time = new Date(savedAt * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const tick = make("input", { type: "checkbox", checked: !leftOut.has(number) });
  tick.onchange = () => (tick.checked ? leftOut.delete(number) : leftOut.add(number));
  return ticked(`${name}, saved at ${time}: ${holds}`, tick);
}

async function showSavedFiles() {
  const files = await /** @type {Promise<SavedFile[]>} */ (ask(["saved"])).catch(() => null);
  if (!files || !isNewTo(list, files)) return;
  list.replaceChildren(...files.map(rowOf));
  outcome.textContent = "";
}

/** @type {(event: MouseEvent) => Promise<void>} */
async function markPrinted(event) {
  if (event.detail > 1) return; // the second click of a double click
  /** @type {{notes: string[]} | undefined} */
  const told = await telling(post("printed", { leftOut: [...leftOut] }));
  await showSavedFiles();
  outcome.textContent = told?.notes.join(" ") ?? "";
}

export const marking = div(
  "",
  make("h3", {}, "Reprints"),
  make(
    "p",
    { className: "remark" },
    "Files that you save are listed here. Mark those that you have printed, and later you can print just what has changed.",
  ),
  list,
  make("button", { type: "button", onclick: markPrinted }, "Mark as printed"),
  outcome,
);

// A browser does not tell a page of its downloads, so the server is asked.
async function keepLooking() {
  if (marking.offsetParent && !document.hidden) await showSavedFiles();
  setTimeout(keepLooking, LOOK_EVERY);
}
keepLooking();
