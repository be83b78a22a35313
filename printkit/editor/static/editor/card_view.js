// The current card's fields, beside the cards.

import { openCloseup } from "../closeup.js";
import { button, div, find, findAll, isNewTo, make, present } from "../dom.js";
import { currentTile, focusTile } from "../place.js";
import { focusIn } from "./controls.js";
import { openCrop } from "./crop.js";
import { deckNotices, openField } from "./deck_view.js";
import { flushDrafts, inWords } from "./drafts.js";
import { newForm, problemOf } from "./rows.js";
import { ask, post } from "./server.js";
import { act, currentCard, currentShown, workspace } from "./workspace.js";

const form = newForm();
const [heading, notices, problems, empty] = [
  make("h2"),
  div("notices"),
  div("problems"),
  make("p", { className: "remark" }),
];

/** @type {(step: number) => void} */
function move(step) {
  const cards = workspace.deck?.cards ?? [];
  const to = cards[cards.findIndex((card) => card.id === workspace.cardId) + step];
  if (to) act({ do: "move-card", card: workspace.cardId, to: to.id });
}

export const addCard = () => act({ do: "add-card", after: workspace.cardId });
const copyCard = () => act({ do: "copy-card", card: workspace.cardId });
const deleteCard = () => act({ do: "delete-cards", cards: [workspace.cardId] });

const adder = button("Add card", addCard, { className: "primary" });
const ofCard = make(
  "fieldset",
  { className: "buttons" },
  button("Copy", copyCard),
  div(
    "joined",
    button("←", () => move(-1), { ariaLabel: "Move earlier", title: "Move earlier (Alt+←)" }),
    button("→", () => move(1), { ariaLabel: "Move later", title: "Move later (Alt+→)" }),
  ),
  button("Delete", deleteCard),
);
const actions = make("fieldset", { className: "buttons wrapped" }, adder, ofCard);
const closeup = button(
  "Close-up",
  () => {
    const tile = currentTile();
    if (tile) openCloseup(tile);
  },
  { className: "small" },
);
const fieldAdder = button("Add a field…", () => openField(null), { className: "small" });
const panel = div(
  "",
  make("header", {}, heading, closeup),
  actions,
  notices,
  problems,
  form.element,
  empty,
  fieldAdder,
);

/** @type {(shown: Shown, side: Side) => Promise<Region[]>} */
export const regionsOf = ({ part, index }, side) =>
  /** @type {Promise<Region[]>} */ (ask(["regions", part.name, index, side])).catch(() => []);

/** @type {(field: string) => Promise<void>} */
async function crop(field) {
  await flushDrafts();
  await workspace.update();
  const [card, shown, deck] = [currentCard(), currentShown(), workspace.deckName];
  const box =
    shown && (await regionsOf(shown, "front")).find((region) => region.kind === "image" && region.field === field);
  const was = inWords(card?.values[field]);
  if (was)
    openCrop(was, box && box.area[2] / box.area[3], (area) =>
      post("edit", { do: "crop", deck, card: card?.id, field, was, area }),
    );
}

/** @type {(deck: Deck, card: Card, field: Field) => import("./rows.js").RowFacts} */
function rowOf(deck, card, field) {
  const isGenerated = card.locked.includes(field.key);
  return {
    key: JSON.stringify([deck.name, card.id, field.key]),
    field: field.type === "copies" ? { ...field, default: "1", least: 0 } : field,
    value: card.values[field.key] ?? "",
    // The notice stands by the control, so whoever types there has been told.
    save: (value, was, run) =>
      post("edit", {
        do: "set",
        deck: deck.name,
        cells: [{ card: card.id, field: field.key, value, was }],
        run,
        agreed: true,
      }),
    notice: field.isComputed ? "This is worked out from the other fields." : card.notices[field.key],
    isLocked: Boolean(deck.readOnly) || field.isComputed || isGenerated,
    problems: card.problems.filter((problem) => problem.field === field.key),
    extra:
      field.type === "image"
        ? () => button("Crop…", () => crop(field.key), { className: "small crop-button" })
        : undefined,
  };
}

function update() {
  const [deck, card] = [workspace.deck, currentCard()];
  const isSheet = deck?.noun === "section";
  heading.textContent = (isSheet ? null : card?.name) ?? deck?.title ?? "";
  adder.textContent = `Add ${deck?.noun ?? "card"}`;
  actions.disabled = Boolean(deck?.readOnly);
  actions.hidden = fieldAdder.hidden = !deck || isSheet;
  ofCard.disabled = !card;
  closeup.hidden = !currentTile();
  deckNotices(notices);
  const general = card?.problems.filter((problem) => !problem.field) ?? [];
  if (isNewTo(problems, general)) problems.replaceChildren(...general.map(problemOf));
  form.show(deck && card && !isSheet ? deck.fields.map((field) => rowOf(deck, card, field)) : []);
  if (!isNewTo(empty, [deck?.noun, Boolean(card), workspace.trouble])) return;
  const elsewhere = isSheet ? "Text" : deck?.noun === "row" && !card && "Table";
  const words =
    workspace.trouble || (elsewhere ? `This is edited under ${elsewhere}. ` : !card && "Click a card to change it.");
  empty.replaceChildren(
    ...present([
      words,
      elsewhere && button(`Open ${elsewhere}`, () => workspace.showView(elsewhere), { className: "small" }),
    ]),
  );
}

/** @type {(field: string | null | undefined, selects?: boolean) => void} */
export function focusField(field, selects = false) {
  const rows = findAll(".row", form.element);
  focusIn(rows.find((row) => row.dataset.field === field) ?? rows[0]);
  if (selects && document.activeElement instanceof HTMLInputElement) document.activeElement.select();
}

/** @type {(face: Element, part: Part, event: MouseEvent) => number[]} */
export function pointOn(face, part, { clientX, clientY }) {
  const { left, top, width, height } = face.getBoundingClientRect();
  return [((clientX - left) / width) * part.width, ((clientY - top) / height) * part.height];
}

/** @type {(region: Region, point: number[]) => boolean} */
export const holds = ({ area: [x, y, width, height] }, [across, down]) =>
  across >= x && across <= x + width && down >= y && down <= y + height;

/**
 * Goes to the field that was clicked, or by keyboard to the first.
 * @type {(tile: Tile, event: MouseEvent) => Promise<void>}
 */
export async function editClicked(tile, event) {
  const face = /** @type {Element} */ (event.target).closest(".face");
  const point = face && pointOn(face, tile.shows.part, event);
  const found =
    face && tile.shows.item.card !== null ? regionsOf(tile.shows, face.matches(".back") ? "back" : "front") : [];
  const [regions] = await Promise.all([found, workspace.update()]);
  const field = point && regions.findLast((region) => region.field && holds(region, point))?.field;
  if (currentTile() === tile && (field || !event.detail)) focusField(field);
}

panel.addEventListener("keydown", (event) => event.key === "Escape" && focusTile(currentTile()));
find("main").addEventListener("keydown", async (event) => {
  const keys = { Delete: deleteCard, "Alt+ArrowLeft": () => move(-1), "Alt+ArrowRight": () => move(1) };
  const action = Object.entries(keys).find(([name]) => name === (event.altKey ? "Alt+" : "") + event.key)?.[1];
  if (!action || event.target !== currentTile()) return;
  event.preventDefault();
  await workspace.update(); // the panel may still show the card before
  if (currentCard() && event.target === currentTile()) action();
});

/** @type {View} */
export const cardView = { label: "Cards", panel, update };
