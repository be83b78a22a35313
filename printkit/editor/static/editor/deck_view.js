// A deck as a whole: its settings and its fields, and the decks of the game.

import { button, div, isNewTo, make, present } from "../dom.js";
import { labelled, openForm, selectOf, ticked } from "./dialogs.js";
import { inWords } from "./drafts.js";
import { capital, newForm } from "./rows.js";
import { post } from "./server.js";
import { act, workspace } from "./workspace.js";

const { componentKinds, fieldTypes } = workspace.vocabulary;
/** @type {(type: string) => FieldType | undefined} */
const typeCalled = (type) => fieldTypes.find(({ name }) => name === type);
/** @type {(type: string) => string} */
const typeName = (type) => typeCalled(type)?.label ?? capital(type);
const OFFERED_TYPES = fieldTypes.filter(({ isOffered }) => isOffered).map(({ name }) => name);

/**
 * Why the deck cannot be changed, and how its counts can be mended.
 * @type {(holder: HTMLElement) => void}
 */
export function deckNotices(holder) {
  const { readOnly, edition, mends = [] } = workspace.deck ?? {};
  if (!isNewTo(holder, [readOnly, edition, mends])) return;
  const convert = button("Turn it into YAML", () => act({ do: "become-yaml" }), { className: "small" });
  const counts = mends.map(({ message, ways }) => {
    const buttons = ways.map(([label, command]) => button(label, () => act(command), { className: "small" }));
    return div("problem error", make("p", {}, message), div("buttons wrapped", ...buttons));
  });
  const locked = readOnly && div("problem warning", make("p", {}, `Read-only: ${readOnly}`), convert);
  const words = `You are changing the original. The cards show the edition in translations/${edition}.po.`;
  holder.replaceChildren(...present([locked, edition && make("p", { className: "remark" }, words), ...counts]));
}

/**
 * Keys of the declaration that the dialog does not show are kept.
 * @type {(field: Field | null) => void}
 */
export function openField(field) {
  const deck = workspace.deckName;
  const was = field?.declaration ?? { type: "text", optional: "true" };
  const item =
    was.type === "list" && was.of
      ? typeof was.of === "string"
        ? { type: was.of }
        : Array.isArray(was.of)
          ? { type: "choice", of: was.of }
          : was.of
      : was;
  const [oldType, oldItem] = [inWords(was.type) || "any", item === was ? "text" : inWords(item.type) || "any"];
  /** @type {(now: string, without?: string) => HTMLSelectElement} */
  const types = (now, without) =>
    selectOf(
      [...new Set([...OFFERED_TYPES, now])].filter((type) => type !== without).map((type) => [type, typeName(type)]),
      now,
    );
  const name = make("input", { required: true, value: field?.key.replaceAll("_", " ") ?? "" });
  const [type, items] = [types(oldType), types(oldItem, oldItem === "list" ? "" : "list")];
  const choices = make("textarea", { rows: 4, value: Array.isArray(item.of) ? item.of.map(inWords).join("\n") : "" });
  const to = selectOf(
    workspace.state.editor.decks.map((deck) => [deck.name, deck.title]),
    inWords(item.to) || deck,
  );
  const [min, max, usual] = [was.min, was.max, was.default].map((value) => make("input", { value: inWords(value) }));
  const [isNeeded, isUnique] = [!(field?.isOptional ?? true), /^(true|yes)$/i.test(inWords(was.unique))].map(
    (checked) => make("input", { type: "checkbox", checked }),
  );
  const rows = {
    items: labelled("Each item is", items),
    choices: labelled("Choices, one to a line", choices),
    to: labelled("Refers to", to),
    limits: div("columns", labelled("Least", min), labelled("Most", max)),
  };
  const leaf = () => (type.value === "list" ? items.value : type.value);
  function showRows() {
    rows.items.hidden = type.value !== "list";
    rows.choices.hidden = leaf() !== "choice";
    rows.to.hidden = leaf() !== "ref";
    rows.limits.hidden = !typeCalled(type.value)?.keys.includes("min");
  }
  function declaration() {
    const { of, to: _, min: __, max: ___, ...general } = was;
    const lines = choices.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    /** @type {PlainMap} */
    const own = leaf() === "choice" ? { of: lines } : leaf() === "ref" ? { to: to.value } : {};
    /** @type {PlainMap} */
    const made =
      type.value === oldType
        ? { ...was }
        : Object.fromEntries(Object.entries(general).filter(([key]) => ["type", "label", "compute"].includes(key)));
    made.type = type.value;
    if (type.value !== "list") Object.assign(made, own);
    else if (oldType !== "list" || items.value !== oldItem)
      made.of = Object.keys(own).length ? { type: items.value, ...own } : items.value;
    else if (Object.keys(own).length) made.of = Array.isArray(of) ? lines : { ...item, ...own };
    if (!rows.limits.hidden) Object.assign(made, { min: min.value, max: max.value });
    made.default = usual.value === inWords(was.default) ? (was.default ?? "") : usual.value;
    made.optional = isNeeded.checked ? "" : was.optional || (made.default || made.compute ? "" : "true");
    made.unique = isUnique.checked ? was.unique || "true" : "";
    return Object.fromEntries(Object.entries(made).filter(([, value]) => value !== ""));
  }
  type.oninput = items.oninput = showRows;
  showRows();
  const children = [labelled("Name", name), labelled("Type", type), ...Object.values(rows), labelled("Default", usual)];
  children.push(ticked("Every one must have it", isNeeded), ticked("No two may be the same", isUnique));
  const command = field ? { do: "change-field", field: field.key, was } : { do: "add-field" };
  openForm(field ? `The field “${field.label}”` : "Add a field", field ? "Save" : "Add", children, () =>
    post("edit", { ...command, deck, name: name.value, declaration: declaration() }),
  );
}

/** @type {(title: string, verb: string, value: string, command: () => object, more?: HTMLElement) => void} */
function askForTitle(title, verb, value, command, more) {
  const name = make("input", { required: true, value });
  openForm(title, verb, [labelled("Name", name), more], async () => {
    const { deck } = await post("edit", { ...command(), title: name.value });
    if (deck) workspace.awaited = { deck, isNew: false };
    workspace.update();
  });
  name.select();
}

export function openNewDeck() {
  const offered = componentKinds.filter(({ label }) => label);
  const kind = selectOf(offered.map(({ key, label }) => [key, label]));
  askForTitle("Add a deck", "Add", "", () => ({ do: "add-deck", kind: kind.value }), labelled("It holds", kind));
}

/** @type {(label: string, name: string, command: object) => HTMLElement} */
const action = (label, name, command) =>
  button(label, () => act(command), { ariaLabel: name, title: name, className: "plain" });

/** @type {(field: Field) => HTMLElement} */
function fieldLine(field) {
  const { key, label } = field;
  const opener = make(
    "button",
    {
      className: "plain name",
      onclick: () => openField(workspace.deck?.fields.find((other) => other.key === key) ?? field),
      ariaLabel: `Change the field ${label}`,
    },
    capital(label),
    make("span", {}, typeName(field.type)),
  );
  return div(
    "entry",
    opener,
    action("↑", `Move ${label} up`, { do: "move-field", field: key, step: -1 }),
    action("↓", `Move ${label} down`, { do: "move-field", field: key, step: 1 }),
    action("Copy", `Copy the field ${label}`, { do: "copy-field", field: key }),
    action("×", `Delete the field ${label}`, { do: "delete-field", field: key }),
  );
}

const [form, gameForm] = [newForm(), newForm()];
const [heading, notices, fields] = [make("h2"), div("notices"), div("field-list")];
const rename = () =>
  askForTitle("Rename the deck", "Rename", workspace.deck?.title ?? "", () => ({
    do: "rename-deck",
    deck: workspace.deckName,
  }));
const ofGame = make(
  "fieldset",
  { className: "buttons" },
  button("Copy", () => act({ do: "copy-deck" }), { ariaLabel: "Copy the deck" }),
  div(
    "joined",
    ...[-1, 1].map((step) =>
      button(step < 0 ? "↑" : "↓", () => act({ do: "move-deck", step }), {
        ariaLabel: `Move the deck ${step < 0 ? "up" : "down"}`,
      }),
    ),
  ),
  button("Delete", () => act({ do: "delete-deck" }), { ariaLabel: "Delete the deck" }),
);
const fieldPart = div(
  "",
  make("h3", {}, "Fields"),
  fields,
  button("Add a field…", () => openField(null), { className: "small" }),
);
const gamePart = div("", make("h3", {}, "The game"), gameForm.element);
const ofDeck = div(
  "stacked",
  make("header", {}, heading),
  div("buttons wrapped", button("Rename…", rename), ofGame),
  notices,
  form.element,
  fieldPart,
);

function update() {
  const { deck, theme, state } = workspace;
  ofDeck.hidden = !deck;
  ofGame.hidden = gamePart.hidden = state.editor.isLone;
  heading.textContent = deck?.title ?? "";
  deckNotices(notices);
  form.show(
    (deck?.settingFields ?? []).map((field) => ({
      key: JSON.stringify([deck?.name, field.key]),
      field,
      value: deck?.settings[field.key] ?? "",
      save: (value, was, run) => post("edit", { do: "setting", deck: deck?.name, route: [field.key], value, was, run }),
    })),
  );
  gameForm.show(
    Object.entries(theme?.game ?? {}).map(([key, value]) => ({
      key: `game ${key}`,
      field: { key, label: key, type: key === "title" ? "text" : "lines" },
      value,
      save: (typed, was, run) => post("edit", { do: "game", key, value: typed, was, run }),
    })),
  );
  const declared = deck?.fields.filter((field) => field.declaration) ?? [];
  fieldPart.hidden = deck?.noun === "section";
  if (
    !isNewTo(
      fields,
      declared.map(({ key, label, type }) => [key, label, type]),
    )
  )
    return;
  const focused = fields.contains(document.activeElement) && document.activeElement?.ariaLabel;
  fields.replaceChildren(...declared.map(fieldLine));
  [...fields.querySelectorAll("button")].find((element) => element.ariaLabel === focused)?.focus();
}

/** @type {View} */
export const deckView = { label: "Deck", panel: div("", ofDeck, gamePart), update };
