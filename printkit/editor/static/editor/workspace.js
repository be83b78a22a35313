// What the editor's views share: the game, and the deck and the card that the user is on.

import { currentTile, tileOf } from "../place.js";
import { flushDrafts, telling } from "./drafts.js";
import { ask, post } from "./server.js";

export const workspace = {
  state: /** @type {State & {editor: EditorFacts}} */ ({}),
  vocabulary: await /** @type {Promise<Vocabulary>} */ (ask(["vocabulary"])),
  /** @type {FileLists} */
  files: { texts: [], pictures: [], fontFiles: [], languages: [] },
  /** @type {Theme | null} */
  theme: null,
  /** @type {Deck | null} */
  deck: null,
  /** Why there is no deck, if one was asked for. */
  trouble: "",
  deckName: "",
  /** @type {string | null} */
  cardId: null,
  /** @type {{deck: string, card?: string | null, isNew: boolean} | null} What to go to, once the server has told of it. */
  awaited: null,
  update: async () => {},
  /** @type {(view: string) => Promise<void>} */
  showView: async () => {},
};

export const currentCard = () => workspace.deck?.cards.find((card) => card.id === workspace.cardId);

/** The current card's picture, or its first if it runs on to several. */
export function currentShown() {
  const tile = currentTile();
  const isSame = tile?.shows.part.name === workspace.deckName && tile.shows.item.card === workspace.cardId;
  return (isSame ? tile : tileOf(workspace.deckName, workspace.cardId))?.shows;
}

/**
 * One edit to the current deck, after whatever has been typed. The page then goes to any card or deck that it made.
 * @type {(command: object) => Promise<Answer | undefined>}
 */
export async function act(command) {
  const deck = workspace.deckName;
  await flushDrafts();
  const answer = await telling(post("edit", { deck, ...command }));
  if (answer?.card || answer?.deck) {
    workspace.awaited = { deck: answer.deck ?? deck, card: answer.card, isNew: Boolean(answer.card) };
    await workspace.update();
  }
  return answer;
}
