// Choosing how to print, seeing the sheets, and getting the files.

import { div, isNewTo, make, plural, present } from "../dom.js";
import { labelled, selectOf, ticked } from "./dialogs.js";
import { flushDrafts } from "./drafts.js";
import { marking } from "./marking.js";
import { problemOf } from "./rows.js";
import { addressOf, post, Refused, sentence } from "./server.js";
import { workspace } from "./workspace.js";

const { targets, printOptions } = workspace.vocabulary;
const MOST_SHOWN = 60; // pages of one file

/** @type {(checked?: boolean) => HTMLInputElement} */
const box = (checked = false) => make("input", { type: "checkbox", checked });

/** @type {(option: PrintOption) => {key: string, input: HTMLInputElement | HTMLSelectElement, element: HTMLElement}} */
function rowOf({ key, label, control, usual, choices, isTicked }) {
  if (control === "tick") {
    const input = box(isTicked);
    return { key, input, element: ticked(label, input) };
  }
  if (control === "choice") {
    const input = selectOf([["", usual], ...choices]);
    return { key, input, element: labelled(label, input) };
  }
  const input = make("input", { type: control, placeholder: usual });
  return { key, input, element: labelled(label, input) };
}

const rows = printOptions.map(rowOf);
const target = selectOf(targets.map(({ name }) => name));
const [component, language, only] = [make("select"), make("select"), make("select", { multiple: true, size: 7 })];
const which = selectOf([
  ["all", "Every card"],
  ["changed", "What has changed since printing"],
  ["only", "Chosen cards"],
]);
const [draft, players] = [box(), make("input", { type: "number", min: "1", placeholder: "As usual" })];
const about = make("p", { className: "remark" });
const [onlyRow, languageRow] = [labelled("Cards to print", only), labelled("Edition", language)];
const [sheets, bar] = [div("sheets"), div("bar")];

const panel = div(
  "",
  labelled("Print for", target),
  about,
  ...rows.map(({ element }) => element),
  make("h3", {}, "What to print"),
  labelled("Component", component),
  labelled("Cards", which),
  onlyRow,
  languageRow,
  labelled("Players", players),
  ticked("A draft, in spite of errors", draft),
  marking,
);

/** @type {(code: string) => string} */
function languageName(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code.replaceAll("_", "-")) ?? code;
  } catch {
    return code;
  }
}

function choices() {
  const set = rows
    .filter(({ element }) => !element.hidden)
    .map(({ key, input }) => {
      if (input instanceof HTMLInputElement && input.type === "checkbox") return [key, input.checked];
      return [key, input.value ? (input.type === "number" ? Number(input.value) : input.value) : undefined];
    });
  return {
    target: target.value,
    options: Object.fromEntries(set),
    components: component.value ? [component.value] : [],
    only: which.value === "only" ? [...only.selectedOptions].map((option) => option.value) : [],
    changed: which.value === "changed",
    draft: draft.checked,
    players: players.value ? Number(players.value) : null,
    lang: language.value,
  };
}

/** @type {(select: HTMLSelectElement, offers: (string | string[])[]) => void} */
function offer(select, offers) {
  if (!isNewTo(select, offers)) return;
  const chosen = [...select.selectedOptions].map((option) => option.value);
  select.replaceChildren(...selectOf(offers).options);
  for (const option of select.options) option.selected = chosen.includes(option.value);
}

/** @type {(built: Built) => void} */
function showBuilt({ build, files, problems, notes }) {
  /** @type {(label: string, file: string, path: string | number, className?: string) => HTMLElement} */
  const link = (label, file, path, className = "button") =>
    make(
      "a",
      { href: addressOf(["builds", build, path]), download: file, className, ariaLabel: `Save ${file}` },
      label,
    );
  const sections = files.map(({ name, pages, bytes }, index) => {
    const pictures = Array.from({ length: Math.min(pages, MOST_SHOWN) }, (_, page) =>
      make("img", {
        loading: "lazy",
        src: addressOf(["builds", build, index, `${page}.png`]),
        alt: `${name}, page ${page + 1}`,
      }),
    );
    const facts = [
      name.endsWith(".pdf") && plural(pages, "page"),
      pages > MOST_SHOWN && `the first ${MOST_SHOWN} are shown`,
      `${Math.ceil(bytes / 1024).toLocaleString("en")} kB`,
    ];
    const header = make(
      "header",
      {},
      make("h2", {}, name),
      make("span", { className: "facts" }, facts.filter(Boolean).join(" · ")),
      link("Save", name.split("/").at(-1) ?? name, index),
    );
    return make("section", { className: name.endsWith(".pdf") ? "" : "single" }, header, div("pages", ...pictures));
  });
  const summary = files.length
    ? plural(files.length, "file")
    : problems.length
      ? "Nothing is printed while there are errors."
      : "There is nothing to print.";
  bar.replaceChildren(
    ...present([
      make("span", { className: "facts" }, summary),
      files.length > 0 &&
        link("Save all as a ZIP", `${workspace.state.name}-${target.value}.zip`, "all.zip", "button primary"),
    ]),
  );
  const remarks = [
    ...problems,
    ...notes.map((message) => ({ severity: /** @type {const} */ ("note"), message, hint: null })),
  ];
  sheets.replaceChildren(div("problems", ...remarks.map(problemOf)), ...sections);
}

/** @type {{state?: State, asked?: object}} */
let newest = {};

function showBusy() {
  Object.assign(sheets, { ariaBusy: "true", inert: true });
  bar.replaceChildren(make("span", { className: "facts" }, "Making the files…"));
}

async function update() {
  const chosen = targets.find(({ name }) => name === target.value);
  const { parts } = workspace.state;
  about.textContent = chosen ? sentence(chosen.description) : "";
  for (const { key, element } of rows) element.hidden = !chosen?.options.includes(key);
  offer(component, [["", "The whole game"], ...parts.map((part) => [part.name, part.title])]);
  offer(language, [["", "As written"], ...workspace.files.languages.map((code) => [code, languageName(code)])]);
  const cards = parts
    .filter(({ name }) => [name, ""].includes(component.value))
    .flatMap((part) => part.items.filter((item) => item.id === item.card));
  offer(only, [...new Set(cards.map((item) => item.name))]);
  onlyRow.hidden = which.value !== "only";
  languageRow.hidden = !workspace.files.languages.length;
  const asked = choices();
  if (!isNewTo(sheets, asked) && newest.state === workspace.state) return;
  const mine = { state: workspace.state, asked };
  newest = mine;
  showBusy();
  await flushDrafts();
  const isUnchosen = which.value === "only" && !asked.only.length;
  /** @type {Built | Refused} */
  const built = isUnchosen
    ? new Refused({ message: "choose the cards to print" })
    : await /** @type {Promise<Built>} */ (post("print", asked)).catch((error) => error);
  if (newest !== mine) return;
  Object.assign(sheets, { ariaBusy: "false", inert: false });
  showBuilt(built instanceof Refused ? { build: "", files: [], problems: [], notes: [built.message] } : built);
}

panel.onchange = () => update();
// Whoever comes back may have a change that is still being saved, and must not be offered the files from before it.
document.addEventListener("viewchosen", () => {
  if (!panel.hidden) return;
  newest = {};
  showBusy();
});

/** @type {View} */
export const printView = { label: "Print", work: div("print-view", bar, sheets), panel, update };
