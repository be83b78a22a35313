// The theme's fonts and colours, and the gallery of templates.

import { arrange, div, make } from "../dom.js";
import { openDialog } from "./dialogs.js";
import { flushDrafts, telling } from "./drafts.js";
import { newForm } from "./rows.js";
import { ask, post } from "./server.js";
import { act, workspace } from "./workspace.js";

export const themePanel = div("");
/** @type {Map<string, {title: HTMLElement, form: ReturnType<typeof newForm>}>} */
const sections = new Map();

export function showTheme() {
  const { theme, deckName: deck } = workspace;
  if (!theme) return;
  const elements = theme.sections.flatMap(({ heading, columns, rows }) => {
    const section = sections.get(heading) ?? { title: make("h3", {}, heading), form: newForm() };
    sections.set(heading, section);
    section.form.element.classList.toggle("two", columns === 2);
    section.form.show(
      rows.map(({ route, field, value }) => ({
        key: JSON.stringify([deck, "theme", route]),
        field,
        value,
        save: (typed, was, run) => post("edit", { do: "theme", deck, route, value: typed, was, run }),
      })),
    );
    return [section.title, section.form.element];
  });
  arrange(themePanel, elements);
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
  /** @type {Sample[] | undefined} */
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
