// The theme's fonts and colours, and the gallery of templates.

import { div, make } from "../dom.js";
import { openDialog } from "./dialogs.js";
import { flushDrafts, inWords, telling } from "./drafts.js";
import { newForm } from "./rows.js";
import { ask, post } from "./server.js";
import { act, workspace } from "./workspace.js";

/** @type {Record<string, string>} */
const LABELS = {
  body: "text",
  display: "titles",
  label: "labels",
  ink: "ink (text)",
  paper: "paper (ground)",
  dark: "dark (backs)",
  muted: "muted text",
  rule: "rule (lines)",
  tint: "tint (panels)",
};
const [fonts, colors, more] = [newForm(), newForm(), newForm()];
colors.element.classList.add("two");

export const themePanel = div(
  "",
  make("h3", {}, "Fonts"),
  fonts.element,
  make("h3", {}, "Colours"),
  colors.element,
  make("h3", {}, "Backs and covers"),
  more.element,
);

export function showTheme() {
  const { theme, deckName: deck } = workspace;
  if (!theme) return;
  /** @type {(route: string[], field: Omit<Field, "key" | "label">, usual: Plain | undefined) => import("./rows.js").RowFacts} */
  function rowOf(route, field, usual) {
    const key = route[route.length - 1];
    const value = route.reduce(
      (/** @type {Plain} */ within, step) => /** @type {PlainMap} */ (within)[step] ?? "",
      theme?.own ?? {},
    );
    return {
      key: JSON.stringify([deck, "theme", route]),
      field: { ...field, key, label: LABELS[key] ?? key, default: value ? "" : inWords(usual) },
      value,
      save: (typed, was, run) => post("edit", { do: "theme", deck, route, value: typed, was, run }),
    };
  }
  fonts.show(Object.entries(theme.fonts).map(([name, usual]) => rowOf(["fonts", name], { type: "font" }, usual)));
  colors.show(Object.entries(theme.colors).map(([name, usual]) => rowOf(["colors", name], { type: "color" }, usual)));
  more.show([
    rowOf(["pattern"], { type: "choice", choices: theme.patterns }, theme.pattern),
    rowOf(["icons", "emblem"], { type: "icon" }, theme.icons.emblem),
  ]);
}

/** @type {(look: string | null, label: string, remark: Child, onclick: () => unknown) => HTMLButtonElement} */
export function sampleOf(look, label, remark, onclick) {
  const picture = look ? make("img", { src: `pictures/${look}/360.png`, alt: "" }) : div("no-picture");
  return make(
    "button",
    { type: "button", className: "sample", onclick },
    picture,
    make("span", {}, label),
    remark && make("small", {}, remark),
  );
}

export async function openGallery() {
  const grid = div("samples", make("p", { className: "remark" }, "Drawing your card on each template…"));
  const dialog = openDialog("Choose a template", "wide", grid);
  await flushDrafts();
  /** @type {{name: string, look: string | null, error: string | null}[] | undefined} */
  const samples = await telling(ask(["gallery", workspace.deckName], { card: workspace.cardId ?? "" }));
  if (!samples) return dialog.close();
  const buttons = samples.map(({ name, look, error }) => {
    const sample = sampleOf(
      look,
      name,
      error ? "Does not suit this card" : !look && "Shows nothing of this card",
      () => {
        dialog.close();
        act({ do: "template", name });
      },
    );
    return Object.assign(sample, {
      title: error ?? "",
      ariaLabel: name,
      ariaPressed: String(name === workspace.deck?.template),
    });
  });
  grid.replaceChildren(...buttons);
}
