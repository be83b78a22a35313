// The editor round the preview: its tabs, undo and redo, and keeping the open view up to date.

import { button, div, find, findAll, isNewTo, make, present, recalled, remember } from "../dom.js";
import { goToPart } from "../parts.js";
import { chooseTile, currentTile, revealCurrent, tileOf, visibleTiles } from "../place.js";
import { clearSearch } from "../tiles.js";
import { cardView, editClicked, focusField } from "./card_view.js";
import { deckView, openNewDeck } from "./deck_view.js";
import { alertBar, flushDrafts, saveStatus, telling } from "./drafts.js";
import { lookView } from "./look_view.js";
import { printView } from "./print_view.js";
import { ask, post, Refused } from "./server.js";
import { addStyles } from "./styles.js";
import { tableView } from "./table_view.js";
import { openFile, textView } from "./text_view.js";
import { currentCard, workspace } from "./workspace.js";

await Promise.all(["libraries/table-style.css", "editor/editor.css"].map(addStyles));

const VIEWS = [cardView, tableView, deckView, lookView, textView, printView];
const work = make("section", { id: "work", className: "own-keys", ariaLabel: "Work area" });
const panel = make("section", { id: "panel", className: "own-keys", ariaLabel: "Details" });
const tabs = VIEWS.map(({ label }) => button(label, () => showView(label), { role: "tab" }));
const tabList = make("div", { role: "tablist", className: "own-keys" }, ...tabs);
const [undo, redo] = ["undo", "redo"].map((name) => button(name === "undo" ? "Undo" : "Redo", () => step(name)));
const tables = make("nav", { id: "tables", ariaLabel: "Tables that are not printed" });
const deckAdder = button("Add a deck…", openNewDeck, { id: "add-deck" });
let view = cardView;
/** @type {{state?: State, deck?: string, near?: string | null}} What the workspace's deck was fetched for. */
let fetched = {};
/** @type {Promise<void>} */
let running = Promise.resolve();
/** @type {Promise<void> | null} */
let waiting = null;

/** @type {(name: string) => Promise<void>} */
async function step(name) {
  await flushDrafts();
  await telling(post(name));
}

/** @type {(label: string) => Promise<void>} */
async function showView(label) {
  view = VIEWS.find((listed) => listed.label === label) ?? cardView;
  document.body.dataset.view = view.label.toLowerCase();
  for (const [index, tab] of tabs.entries()) {
    Object.assign(tab, { ariaSelected: String(VIEWS[index] === view), tabIndex: VIEWS[index] === view ? 0 : -1 });
  }
  for (const listed of VIEWS)
    for (const part of present([listed.work, listed.panel])) Object.assign(part, { hidden: listed !== view });
  document.dispatchEvent(new Event("viewchosen"));
  revealCurrent();
  if (workspace.state.editor) await update();
}

/** @type {(state: State) => void} */
export function takeState(state) {
  workspace.state = /** @type {typeof workspace.state} */ (state);
  const { editor, parts } = workspace.state;
  Object.assign(undo, { disabled: !editor.undo, title: editor.undo ? `Undo: ${editor.undo}` : "" });
  Object.assign(redo, { disabled: !editor.redo, title: editor.redo ? `Redo: ${editor.redo}` : "" });
  deckAdder.hidden = editor.isLone;
  const unprinted = editor.decks.filter(({ name }) => !parts.some((part) => part.name === name));
  if (!isNewTo(tables, unprinted)) return;
  const links = unprinted.map(({ name, title }) => {
    const link = make(
      "a",
      {
        href: "#",
        onclick: (event) => {
          event.preventDefault();
          chooseDeck(name);
          showView("Table");
        },
      },
      make("span", {}, title),
      make("span", {}, "data"),
    );
    link.dataset.part = name;
    return link;
  });
  tables.replaceChildren(...links);
}

/** @type {(name: string) => void} */
function chooseDeck(name) {
  chooseTile(null);
  Object.assign(workspace, { deckName: name, cardId: null });
}

/** Goes to the card or the deck that an edit has made, once it is on the page. Gives whether it is a new card. */
function goToAwaited() {
  const { awaited, state } = workspace;
  if (!awaited || !state.editor.decks.some(({ name }) => name === awaited.deck)) return false;
  const tile = tileOf(awaited.deck, awaited.card);
  const isDrawn = state.parts.some(
    (part) => part.name === awaited.deck && part.items.some((item) => item.card !== null),
  );
  if (awaited.card && !tile && isDrawn) return false;
  workspace.awaited = null;
  if (!awaited.card) goToPart(awaited.deck);
  if (tile?.hidden) clearSearch();
  if (tile) chooseTile(tile);
  revealCurrent();
  return awaited.isNew;
}

/** A game may well start with its rules, but it is the cards that can be clicked and changed. */
function goToFirstCard() {
  const tiles = visibleTiles();
  const first = tiles.find(({ shows }) => shows.part.isShuffled) ?? tiles[0] ?? null;
  chooseTile(first);
  if (first !== tiles[0]) first?.closest(".part")?.scrollIntoView();
}

async function refresh() {
  const isNewCard = goToAwaited();
  const { state } = workspace;
  const { decks } = state.editor;
  if (!currentTile() && !decks.some(({ name }) => name === workspace.deckName)) goToFirstCard();
  const shown = currentTile()?.shows;
  if (shown)
    Object.assign(workspace, {
      deckName: shown.part.name,
      cardId: shown.item.card ?? (view === tableView ? workspace.cardId : null),
    });
  const name = workspace.deckName;
  const near = view === tableView ? null : (workspace.cardId ?? ""); // only the table needs every card
  const isStale = fetched.state !== state || fetched.deck !== name || (fetched.near !== null && fetched.near !== near);
  if (isStale) {
    fetched = { state, deck: name, near };
    const found = await /** @type {Promise<Deck>} */ (ask(["deck", name], near === null ? {} : { near })).catch(
      (/** @type {Refused} */ error) => error,
    );
    const refusal = found instanceof Refused ? found.message : "";
    workspace.trouble = shown?.part.whyNotEdited || refusal;
    workspace.deck = found instanceof Refused ? null : found;
    workspace.files = await /** @type {Promise<FileLists>} */ (ask(["files"])).catch(() => workspace.files);
  }
  // Typing on a card cannot change the theme, so it does not wait for it.
  if (isNewTo(work, [name, view.label]) || (isStale && view !== cardView && view !== tableView)) {
    workspace.theme = await /** @type {Promise<Theme>} */ (ask(["theme", name])).catch(() => workspace.theme);
  }
  for (const link of findAll("aside nav a")) link.ariaCurrent = String(link.dataset.part === name);
  if (view === tableView && fetched.near !== null) return; // it was opened meanwhile, and has asked for itself
  await view.update();
  if (isNewCard && view === cardView) focusField("name", true);
}

/** However often it is asked for, one runs and one waits. */
export function update() {
  waiting ??= running.then(() => {
    waiting = null;
    return refresh();
  });
  running = waiting.catch(reportError);
  return waiting;
}

/** @type {(tile: Tile, event: MouseEvent) => Promise<void>} */
export async function editTile(tile, event) {
  chooseTile(tile);
  if (view === deckView) await showView("Cards");
  if (view === cardView) return editClicked(tile, event);
  await update();
  const [deck, card] = [workspace.deck, currentCard()];
  if (deck) openFile(workspace.files.texts.includes(deck.dataFile) ? deck.dataFile : deck.file, card?.line);
  return update();
}

/** @type {import("../problems.js").Opener} */
export async function openProblem(problem, isOnCard) {
  await update();
  const found = currentCard()?.problems;
  if (isOnCard && found && view !== textView) {
    await showView("Cards");
    return focusField(problem.field ?? found[0]?.field);
  }
  if (isOnCard && view !== textView) return showView("Cards");
  openFile(workspace.state.editor.files[problem.file], problem.line, problem.column);
  return showView("Text");
}

tabList.onkeydown = ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const next = by && tabs.at((VIEWS.indexOf(view) + by) % tabs.length);
  if (next) {
    next.focus();
    next.click();
  }
};
document.addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest(
    "input:not([type=checkbox]), textarea, .cm-editor, dialog",
  );
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey)) return;
  if (key === "s") {
    event.preventDefault();
    flushDrafts();
  }
  if (!isTyping && (key === "z" || key === "y")) {
    event.preventDefault();
    step(key === "z" && !event.shiftKey ? "undo" : "redo");
  }
});
document.addEventListener("cardchosen", update);
remember("editor", () => ({ view: view.label }));

Object.assign(workspace, { update, showView });
work.append(...present(VIEWS.map((listed) => listed.work)));
panel.append(...present(VIEWS.map((listed) => listed.panel)));
document.querySelector("#start")?.remove();
document.body.classList.remove("starting");
document.body.classList.add("editing");
find(".brand span").textContent = "printkit edit";
find(".keys dd:nth-of-type(3)").textContent = "Change the card";
find("#contents").after(tables, deckAdder);
find("#tools").before(make("header", { id: "tabs" }, tabList, saveStatus, div("joined", undo, redo)), alertBar, work);
find("main").after(panel);
showView(String(recalled("editor").view));
