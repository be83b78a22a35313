// What the user has typed and the server has not yet saved. Nothing but the user's own choice throws it away.

import { arrange, button, div, make } from "../dom.js";
import { Refused } from "./server.js";

/** @typedef {(value: Plain, was: Plain, run: string) => Promise<Answer>} Save */

/** A long text is saved after a pause. Otherwise a save starts at once, and takes what is typed meanwhile after it. */
const [LONG_TEXT, PAUSE] = [2000, 150];
/** @type {Map<string, Draft>} */
const unsaved = new Map();
/** @type {Map<object, HTMLElement>} */
const alerts = new Map();

export const alertBar = make("div", { id: "alerts", role: "alert", className: "own-keys" });
export const saveStatus = make("span", { id: "saved", role: "status" }, "Saved");

/** @type {(first: unknown, other: unknown) => boolean} */
export const isSame = (first, other) => JSON.stringify(first) === JSON.stringify(other);

/** @type {(value: Plain | undefined) => string} */
export function inWords(value = "") {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(inWords).join("; ");
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${inWords(item)}`)
    .join("; ");
}

function showAlerts() {
  arrange(alertBar, [...alerts.values()]);
  const hasFailed = [...unsaved.values()].some((draft) => draft.hasFailed);
  saveStatus.textContent = hasFailed ? "Not saved" : unsaved.size ? "Saving…" : "Saved";
  saveStatus.className = hasFailed ? "error" : "";
}

/**
 * Runs an action that has no text to keep, and says so if it fails.
 * @type {<T>(action: Promise<T>) => Promise<T | undefined>}
 */
export async function telling(action) {
  const forget = () => alerts.delete(telling) && showAlerts();
  try {
    const answer = await action;
    forget();
    return answer;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    alerts.set(telling, div("alert error", make("p", {}, error.message), button("Dismiss", forget)));
    showAlerts();
  }
}

export class Draft {
  /** @type {Plain} What the user sees. */
  value = "";
  /** @type {Plain | undefined} What the file had when the user last saw it. */
  base;
  /** @type {Plain} What the file has now. */
  latest = "";
  hasFailed = false;
  onRevert = () => {};
  #run = crypto.randomUUID();
  #timer = 0;
  /** @type {Promise<void> | null} */
  #saving = null;

  /** @param {string} key @param {string} label @param {Save} save */
  constructor(key, label, save) {
    this.key = key;
    this.label = label;
    this.save = save;
  }

  /** @type {(key: string, label: string, save: Save) => Draft} */
  static of = (key, label, save) => unsaved.get(key) ?? new Draft(key, label, save);

  get isUnsaved() {
    return unsaved.get(this.key) === this;
  }

  /** Whether the control should now show the file's value. @param {Plain} value */
  take(value) {
    this.latest = value;
    if (this.isUnsaved || isSame(value, this.base)) return false;
    this.value = this.base = value;
    return true;
  }

  /** @param {Plain} value */
  type(value) {
    this.value = value;
    unsaved.set(this.key, this);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), inWords(value).length > LONG_TEXT ? PAUSE : 0);
    showAlerts();
  }

  /** What is typed after this is another step to undo. */
  async endRun() {
    if (!this.hasFailed) await this.flush();
    this.#run = crypto.randomUUID();
  }

  async flush() {
    clearTimeout(this.#timer);
    this.#saving ??= this.#saveAll().finally(() => {
      this.#saving = null;
    });
    await this.#saving;
  }

  async #saveAll() {
    try {
      while (this.isUnsaved) {
        const sent = this.value;
        this.base = (await this.save(sent, this.base ?? "", this.#run)).now ?? sent;
        if (this.value === sent) this.#settle();
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#fail(error);
    }
  }

  #settle() {
    this.hasFailed = false;
    unsaved.delete(this.key);
    alerts.delete(this);
    showAlerts();
  }

  /** @param {Refused} error */
  #fail(error) {
    const isConflict = error.kind === "conflict";
    const again = () => {
      if (isConflict) this.base = this.latest;
      this.flush();
    };
    const discard = () => {
      this.#settle();
      this.value = this.base = this.latest;
      this.onRevert();
    };
    const words = make("textarea", {
      readOnly: true,
      rows: 1,
      ariaLabel: "What you typed",
      value: inWords(this.value),
    });
    const message = make("p", {}, make("strong", {}, `${this.label} is not saved. `), error.message);
    const ways = [
      button(isConflict ? "Keep mine" : "Try again", again),
      button(isConflict ? "Take theirs" : "Discard", discard),
    ];
    this.hasFailed = true;
    alerts.set(this, div("alert error", message, words, ...ways));
    showAlerts();
  }
}

/** Saves what is still waiting, as before an undo or a build. */
export const flushDrafts = () =>
  Promise.all([...unsaved.values()].filter((draft) => !draft.hasFailed).map((draft) => draft.flush()));

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
