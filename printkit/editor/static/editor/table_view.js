// The deck as a spreadsheet.

import { button, div, isNewTo, make, plural, worst } from "../dom.js";
import { measure, showFaces } from "../faces.js";
import * as library from "../libraries/table.js";
import { refreshPictures } from "../pictures.js";
import { chooseTile, tileOf } from "../place.js";
import { folded } from "../tiles.js";
import { addCard } from "./card_view.js";
import { fromCell, inCell } from "./cells.js";
import { deckNotices } from "./deck_view.js";
import { labelled, openForm, selectOf } from "./dialogs.js";
import { Draft, inWords, telling } from "./drafts.js";
import { capital, problemOf } from "./rows.js";
import { post, Refused } from "./server.js";
import { act, currentCard, currentShown, workspace } from "./workspace.js";

/** @typedef {library.CellComponent} Cell */
/** @typedef {{card: string, field: string, value: Plain, was: Plain}} CellEdit */

const { Tabulator, ...modules } = library;
Tabulator.registerModule(Object.values(modules));

const filter = make("input", { type: "search", placeholder: "Filter the rows", ariaLabel: "Filter the rows" });
const [grid, notices, faces, problems] = [div("grid"), div("notices"), div("faces"), div("problems")];
const [heading, tally] = [make("h2"), make("span", { className: "facts" })];
const tools = make(
  "fieldset",
  { className: "buttons" },
  button("Add row", addCard, { className: "primary" }),
  button("Fill selection…", fill),
  button("Delete rows", () => act({ do: "delete-cards", cards: selected().map(([cell]) => cardOf(cell).id) })),
);
const work = div("table-view", div("bar", filter, tally, tools), notices, grid);
const stage = div("small-stage", faces);
/** @type {library.Tabulator | null} */
let table = null;
/** @type {Map<string, Card>} The cards as the table shows them, which is what an edit is compared with. */
let shownCards = new Map();
/** @type {string | null} The card that the selection was last put on. */
let followed = null;
let isEditing = false;
let isChoosing = false; // whether it was the user who last moved the selection

/** @type {(cell: Cell) => Card} */
const cardOf = (cell) => /** @type {Card} */ (shownCards.get(cell.getData().id));
/** @type {(cell: Cell) => Field | undefined} */
const fieldOf = (cell) => workspace.deck?.fields.find((field) => `:${field.key}` === cell.getField());
/** @type {(cell: Cell) => boolean} */
function isOpen(cell) {
  const field = fieldOf(cell);
  return Boolean(field && !workspace.deck?.readOnly && !field.isComputed && !cardOf(cell).locked.includes(field.key));
}

/** @type {() => Cell[][]} */
function selected() {
  const range = table?.getRanges()[0];
  const columns = range?.getColumns().filter((column) => column.getField()?.startsWith(":")) ?? [];
  return (
    range
      ?.getRows()
      .map((row) => columns.map((column) => row.getCell(column)))
      .filter((cells) => cells.length) ?? []
  );
}

/** @type {(cell: Cell, text: string) => CellEdit} */
function editOf(cell, text) {
  const [card, field] = [cardOf(cell), /** @type {Field} */ (fieldOf(cell))];
  const was = card.values[field.key] ?? "";
  return { card: card.id, field: field.key, was, value: fromCell(field, was, text) };
}

/** @type {(deck: string, cells: CellEdit[]) => Promise<Answer>} */
async function saveCells(deck, cells) {
  try {
    return await post("edit", { do: "set", deck, cells });
  } catch (error) {
    if (!(error instanceof Refused) || error.kind !== "question") throw error;
    const agreed = await openForm("Change this value?", "Change", [make("p", {}, error.message)]);
    if (agreed) return post("edit", { do: "set", deck, cells, agreed });
    reload();
    return {};
  }
}

/** @type {(edits: [Cell | undefined, string][]) => void} */
function saveMany(edits) {
  const cells = edits.flatMap(([cell, text]) => (cell && isOpen(cell) ? [editOf(cell, text)] : []));
  if (cells.length) telling(saveCells(workspace.deckName, cells));
}

/** @type {Map<Draft, CellEdit>} */
const drafts = new Map();

/** @type {(cell: Cell) => void} */
function saveOne(cell) {
  const [edit, deck] = [editOf(cell, cell.getValue()), workspace.deckName];
  const draft = Draft.of(
    JSON.stringify([deck, edit.card, edit.field]),
    `${cardOf(cell).name}: ${edit.field}`,
    (value, was) => saveCells(deck, [{ ...edit, value, was }]),
  );
  draft.take(edit.was);
  draft.onRevert = reload;
  drafts.set(draft, edit);
  draft.type(edit.value);
  draft.flush().then(() => workspace.update());
}

function reload() {
  shownCards = new Map();
  workspace.update();
}

function fill() {
  const [cells, value] = [selected().flat(), make("input")];
  openForm(`Fill ${plural(cells.length, "cell")}`, "Fill", [labelled("Value", value)], () =>
    saveMany(cells.map((cell) => [cell, value.value])),
  );
}

/**
 * Round words that need none, quotation marks are the writer's own, as in a line of flavour text.
 * @type {(inside: string) => string}
 */
function unquoted(inside) {
  return /[\t\n"]/.test(inside) ? inside.replaceAll('""', '"') : `"${inside}"`;
}

/**
 * Tab-separated, with quotes round a cell that needs them, as spreadsheet programs write it.
 * @type {(text: string) => string[][]}
 */
function cellsIn(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "")
    .matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g)) {
    rows.at(-1)?.push(bare ?? unquoted(quoted));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** @type {(event: ClipboardEvent) => Promise<void>} */
async function paste(event) {
  const [chosen, values] = [selected(), cellsIn(event.clipboardData?.getData("text/plain") ?? "")];
  if (!table || !chosen.length) return;
  if (values.flat().length === 1) return saveMany(chosen.flat().map((cell) => [cell, values[0][0]]));
  const [first] = chosen[0];
  const rows = table.getRows("active").slice(table.getRows("active").indexOf(first.getRow()));
  const columns = table.getColumns().slice(table.getColumns().indexOf(first.getColumn()));
  if (values.some((line) => line.slice(columns.length).some(Boolean))) {
    const message = "nothing was pasted, because it goes past the last column";
    return telling(Promise.reject(new Refused({ message, hint: "paste further left, or first add the fields" })));
  }
  const edits = values
    .slice(0, rows.length)
    .flatMap((line, down) =>
      line
        .slice(0, columns.length)
        .map((text, across) => /** @type {const} */ ([rows[down].getCell(columns[across]), text])),
    );
  const cells = edits.filter(([cell]) => isOpen(cell)).map(([cell, text]) => editOf(cell, text));
  const keys = columns.map((column) => column.getField().slice(1));
  const more = values
    .slice(rows.length)
    .map((line) => Object.fromEntries(line.slice(0, keys.length).map((text, across) => [keys[across], text])));
  const deck = workspace.deckName;
  if (cells.length && !(await telling(saveCells(deck, cells)))) return;
  if (more.length) await telling(post("edit", { do: "add-cards", deck, rows: more }));
}

/** @type {(event: ClipboardEvent) => void} */
function copy(event) {
  /** @type {(cell: Cell) => string} */
  const spelled = (cell) =>
    /[\t\n"]/.test(cell.getValue()) ? `"${cell.getValue().replaceAll('"', '""')}"` : cell.getValue();
  event.clipboardData?.setData(
    "text/plain",
    selected()
      .map((cells) => cells.map(spelled).join("\t"))
      .join("\n"),
  );
}

/** @type {(field: Field) => library.ColumnDefinition} */
function columnOf(field) {
  return {
    field: `:${field.key}`,
    title: "", // the library would read a title as markup
    titleFormatter: () => make("span", {}, capital(field.label)),
    width: { rich: 280, text: 160, int: 84, number: 96, copies: 96, bool: 96 }[field.type] ?? 124,
    sorter: (first, other) => first - other || String(first).localeCompare(other, undefined, { numeric: true }),
    editable: isOpen,
    formatter: (cell) => {
      const found = cardOf(cell)?.problems.filter((problem) => problem.field === field.key) ?? [];
      const title = found.map((problem) => problem.message).join("\n");
      return make(
        "span",
        { className: `value ${worst(found)}`, title },
        cell.getValue() || make("i", {}, inWords(field.default)),
      );
    },
    editor: (cell, onRendered, success, cancel) => {
      const choices = fieldOf(cell)?.choices ?? [];
      const input = choices.length
        ? selectOf([...new Set(["", ...choices, cell.getValue()])])
        : make("textarea", { rows: 1 });
      const finish = () => (input.value === cell.getValue() ? cancel(null) : success(input.value));
      input.value = cell.getValue();
      input.ariaLabel = field.label;
      input.onblur = finish;
      input.onkeydown = (event) => {
        if (event.key !== "Tab") event.stopPropagation();
        if (event.key === "Escape") input.value = cell.getValue();
        if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) {
          event.preventDefault();
          finish();
        }
      };
      onRendered(() => {
        input.focus();
        if (input instanceof HTMLTextAreaElement) input.select();
      });
      return input;
    },
  };
}

/** @type {(deck: Deck) => Promise<library.Tabulator>} */
function newTable(deck) {
  const made = new Tabulator(grid, {
    height: "100%",
    nestedFieldSeparator: false,
    selectableRange: 1,
    selectableRangeColumns: true,
    selectableRangeRows: true,
    ...{ selectableRangeAutoFocus: false }, // which the library's types lack
    editTriggerEvent: "dblclick",
    headerSortClickElement: "icon",
    columnDefaults: { headerSortTristate: true },
    rowHeader: { field: "number", resizable: false, frozen: true, width: 48, hozAlign: "right", headerSort: false },
    columns: deck.fields.map(columnOf),
  });
  made.on("cellEditing", () => {
    isEditing = true;
  });
  made.on("cellEditCancelled", () => {
    isEditing = false;
    workspace.update();
  });
  made.on("cellEdited", (cell) => {
    isEditing = false;
    saveOne(cell);
  });
  for (const name of /** @type {const} */ (["rangeAdded", "rangeChanged"]))
    made.on(/** @type {"rangeAdded"} */ (name), () => setTimeout(followSelection));
  return new Promise((resolve) => made.on("tableBuilt", () => resolve(made)));
}

/** The selection goes to the current card, if that was chosen elsewhere. */
function selectCurrent() {
  [isChoosing, followed] = [false, workspace.cardId];
  const row = table?.getRows("active").find((shown) => shown.getData().id === workspace.cardId);
  if (!table || !row || selected().some(([cell]) => cell.getRow() === row)) return;
  const [earlier, cell] = [table.getRanges(), row.getCells()[1]];
  table.addRange(cell, cell);
  for (const range of earlier) if (table.getRanges().includes(range)) range.remove();
  row.scrollTo("nearest", false).catch(() => {});
}

function followSelection() {
  const id = selected()[0]?.[0].getData().id;
  if (id === undefined || id === workspace.cardId || !isChoosing) return;
  workspace.cardId = followed = id;
  chooseTile(tileOf(workspace.deckName, id) ?? null);
  showCard();
}

function showCard() {
  const [shown, card] = [currentShown(), currentCard()];
  heading.textContent = card?.name ?? "";
  stage.hidden = !shown;
  problems.replaceChildren(...(card?.problems ?? []).map(problemOf));
  if (!shown) return;
  measure(stage, shown.part);
  showFaces(faces, shown.part, shown.index, false);
  refreshPictures();
}

function applyFilter() {
  const words = folded(filter.value).split(/\s+/).filter(Boolean);
  table?.setFilter(({ id, number, ...values }) =>
    words.every((word) => folded(Object.values(values).join(" ")).includes(word)),
  );
  tally.textContent = `${words.length ? `${table?.getDataCount("active")} of ` : ""}${plural(shownCards.size, "row")}`;
}

async function update() {
  const { deck } = workspace;
  deckNotices(notices);
  showCard();
  tools.disabled = !deck || Boolean(deck.readOnly);
  grid.hidden = !deck;
  for (const [draft, { card, field }] of drafts) {
    if (draft.isUnsaved) draft.take(deck?.cards.find(({ id }) => id === card)?.values[field] ?? "");
    else drafts.delete(draft);
  }
  if (!deck || isEditing) return;
  if (isNewTo(grid, [deck.name, deck.fields.map(({ key, label, type }) => [key, label, type]).sort()])) {
    isChoosing = false;
    table?.destroy();
    shownCards = new Map();
    table = await newTable(deck);
  }
  const before = shownCards;
  shownCards = new Map(deck.cards.map((card) => [card.id, card]));
  const rows = deck.cards.map((card, index) => ({
    id: card.id,
    number: index + 1,
    ...Object.fromEntries(deck.fields.map((field) => [`:${field.key}`, inCell(field, card.values[field.key])])),
  }));
  if (JSON.stringify([...before.keys()]) !== JSON.stringify([...shownCards.keys()])) {
    [isChoosing, followed] = [false, null];
    await table?.replaceData(rows);
    applyFilter();
  }
  if (followed !== workspace.cardId) selectCurrent();
  for (const row of table?.getRows() ?? []) {
    const { id, number } = row.getData();
    if (before.has(id) && JSON.stringify(before.get(id)) !== JSON.stringify(shownCards.get(id))) {
      await row.update(rows[number - 1]);
      row.reformat();
    }
  }
}

for (const name of ["pointerdown", "pointerup", "keydown"])
  grid.addEventListener(
    name,
    () => {
      isChoosing = true;
    },
    true,
  );
filter.oninput = applyFilter;
for (const [name, action] of Object.entries({ copy, paste })) {
  document.addEventListener(/** @type {"copy"} */ (name), (event) => {
    if (isEditing || !grid.contains(document.activeElement)) return;
    event.preventDefault();
    action(event);
  });
}
grid.addEventListener("keydown", (event) => {
  const first = selected()[0]?.[0];
  if (isEditing || !first || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Delete" || event.key === "Backspace")
    saveMany(
      selected()
        .flat()
        .map((cell) => [cell, ""]),
    );
  else if (event.key === "Escape") filter.focus();
  else if (event.key.length === 1 && isOpen(first)) first.edit();
});

/** @type {View} */
export const tableView = { label: "Table", work, panel: div("", make("header", {}, heading), stage, problems), update };
