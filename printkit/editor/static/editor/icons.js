// Finding an icon by name.

import { button, div, drawn, make } from "../dom.js";
import { openDialog } from "./dialogs.js";
import { ask } from "./server.js";
import { workspace } from "./workspace.js";

/** @type {(words: string) => Promise<Icon[]>} */
export const findIcons = (words) => /** @type {Promise<Icon[]>} */ (ask(["icons"], { words })).catch(() => []);

/** @type {(icon: Icon) => SVGElement} */
export function pictureOf({ size, path }) {
  return drawn(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, class: "icon", "aria-hidden": true },
    drawn("path", { d: path }),
  );
}

/** @type {() => Promise<string>} */
export function pickIcon() {
  const words = make("input", { type: "search", placeholder: "sword, coin, wolf…", ariaLabel: "Search icons" });
  const [grid, own] = [div("icon-grid"), div("buttons wrapped")];
  const dialog = openDialog("Choose an icon", "wide", words, own, grid);
  let shown = Promise.resolve();
  async function show() {
    const typed = words.value.trim().toLowerCase();
    const found = await findIcons(typed);
    if (typed !== words.value.trim().toLowerCase()) return;
    const names = Object.keys(workspace.theme?.icons ?? {}).filter((name) => name.includes(typed));
    own.replaceChildren(
      ...names
        .filter((name) => !found.some((icon) => icon.name === name))
        .map((name) => button(name, () => dialog.close(name))),
    );
    const buttons = found.map((icon) =>
      make("button", { onclick: () => dialog.close(icon.name) }, pictureOf(icon), icon.name),
    );
    grid.replaceChildren(...(buttons.length ? buttons : [make("p", {}, "No icon has that in its name.")]));
  }
  words.oninput = () => {
    shown = show();
  };
  words.onkeydown = async (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    await shown;
    grid.querySelector("button")?.click();
  };
  shown = show();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}
