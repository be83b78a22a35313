// With no game open: starting one from a template, a kit or a spreadsheet.

import { button, div, find, make } from "../dom.js";
import { fileButton, labelled } from "./dialogs.js";
import { ask, post, Refused, upload } from "./server.js";
import { addStyles } from "./styles.js";
import { sampleOf } from "./theme.js";

await addStyles("editor/editor.css");
let isShown = false;

/** @type {(kit: string | null) => Promise<void>} */
export async function showStart(kit) {
  if (isShown) return;
  isShown = true;
  /** @type {StartChoices} */
  const { folder, templates, kits, games, endings } = await ask(["choices"]);
  const title = make("input", { required: true, value: kit ? `My ${kit.replaceAll("-", " ")}` : "My game" });
  const refusal = make("p", { className: "refusal error", role: "alert" });
  /** @type {(asking: () => Promise<unknown>) => Promise<void>} */
  async function start(asking) {
    try {
      if (title.reportValidity()) await asking();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal.textContent = error.message;
      title.focus();
    }
  }
  /** @type {(() => Promise<void>)[]} */
  const covers = [];
  /** @type {(kind: string, names: string[]) => HTMLElement} */
  function samples(kind, names) {
    const buttons = names.map((name) => {
      const sample = sampleOf(null, name, "", () => start(() => post("start", { [kind]: name, title: title.value })));
      covers.push(async () => {
        /** @type {Cover} */
        const cover = await ask(["cover", kind, name]);
        sample.title = cover.about;
        sample.replaceChildren(...sampleOf(cover.look, cover.title, "", () => {}).childNodes);
      });
      return Object.assign(sample, { ariaLabel: `Start from ${name}` });
    });
    return div("samples", ...buttons);
  }
  /** @type {(heading: string, words: string, ...children: Child[]) => HTMLElement} */
  const section = (heading, words, ...children) =>
    make("section", {}, make("h2", {}, heading), make("p", { className: "remark" }, words), ...children);
  const sheet = fileButton(endings.join(","), "Choose a spreadsheet…", (file) =>
    start(() => upload("start", { title: title.value }, file)),
  );
  const page = make(
    "div",
    { id: "start", className: "own-keys" },
    make("p", { className: "brand" }, make("img", { src: "static/icon.svg", alt: "", width: 18 }), "printkit edit"),
    make("h1", {}, kit ? "Make this kit your own" : "Start a game"),
    labelled("Its name", title),
    make("p", { className: "remark" }, `It gets a folder of that name in ${folder}.`),
    refusal,
    kit &&
      section("A copy of the kit", "A built-in kit is never changed, so you work on a copy.", samples("kit", [kit])),
    games.length > 0 &&
      section(
        "Or go on with a game",
        "These are in this folder.",
        div("buttons wrapped", ...games.map((game) => button(game, () => start(() => post("start", { game }))))),
      ),
    section(
      "From a spreadsheet",
      "A row for each card, in CSV, Excel, OpenDocument or JSON. It is copied into the game.",
      sheet,
    ),
    section(
      "From a template",
      "A few cards to change into your own. You can choose another look later.",
      samples("template", templates),
    ),
    section(
      "From a kit",
      "A whole game to take apart. You get a copy.",
      samples(
        "kit",
        kits.filter((name) => name !== kit),
      ),
    ),
  );
  document.title = "Start a game · printkit";
  document.body.classList.add("starting");
  find("body").append(page);
  title.select();
  for (const show of covers) if (page.isConnected) await show().catch(() => {});
}
