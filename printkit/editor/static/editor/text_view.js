// Any of the game's text files, in a code editor.

import { div, isNewTo, make, recalled, remember } from "../dom.js";
import * as code from "../libraries/code.js";
import { goToPart } from "../parts.js";
import { completionsIn } from "./completion.js";
import { selectOf } from "./dialogs.js";
import { Draft, inWords } from "./drafts.js";
import { ask, post, Refused } from "./server.js";
import { currentCard, workspace } from "./workspace.js";

const { EditorState, EditorView, tags } = code;
const COLOURS = code.HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName), tags.link], color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.comment, tags.processingInstruction], color: "var(--quiet)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--warning)" },
  { tag: [tags.heading, tags.strong], fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
]);
const LANGUAGES = { markdown: code.markdownLanguage, yaml: code.yaml(), plain: [] };

/** A line that is too long for the window goes on below its own start, so that the indentation can still be read. */
const HANGING = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const marks = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = /^ *(- )?/.exec(text)?.[0].length ?? 0;
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    if (depth) marks.push(code.Decoration.line({ attributes: { style } }).range(from));
  }
  return code.Decoration.set(marks);
});

const fileList = make("select", { ariaLabel: "File" });
const [holder, remark] = [div("code"), make("span", { className: "facts" })];
const view = new EditorView({ parent: holder });
let file = String(recalled("text").file ?? "");
/** @type {Draft | null} */
let draft = null;
/** @type {{line: number, column: number} | null} */
let wanted = null;
/** @type {Map<string, string>} The server knows a text by its revision. */
const revisions = new Map();

/** @type {(name: string, line?: number, column?: number) => void} */
export function openFile(name, line = 1, column = 1) {
  file = name;
  wanted = { line, column };
}

/** @type {(name: string) => Draft} */
function draftOf(name) {
  return Draft.of(`text ${name}`, name, async (value, was, run) => {
    const { now } = await post("edit", {
      do: "text",
      file: name,
      value,
      was: revisions.get(`${name}\n${was}`) ?? "",
      run,
    });
    revisions.delete(`${name}\n${was}`);
    revisions.set(`${name}\n${value}`, inWords(now));
    return {};
  });
}

/** @type {(name: string, own: Draft, syntax: FileText["syntax"]) => code.EditorState} */
function stateOf(name, own, syntax) {
  const extensions = [
    code.basicSetup,
    code.keymap.of([code.indentWithTab]),
    code.syntaxHighlighting(COLOURS),
    code.lintGutter(),
    LANGUAGES[syntax],
    EditorState.languageData.of(() => [{ autocomplete }]),
    EditorView.lineWrapping,
    HANGING,
    EditorView.contentAttributes.of({ "aria-label": name }),
    EditorView.updateListener.of(({ docChanged, state, transactions, focusChanged }) => {
      if (docChanged && !transactions.some((transaction) => transaction.annotation(code.Transaction.remote)))
        own.type(state.doc.toString());
      if (focusChanged) own.endRun();
    }),
  ];
  const autocomplete = completionsIn(name);
  return EditorState.create({ doc: inWords(own.value), extensions });
}

/**
 * Only the stretch that differs is replaced, so the caret stays where it is.
 * @type {(text: string) => void}
 */
function showText(text) {
  const old = view.state.doc.toString();
  let [from, tail] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const annotations = [code.Transaction.remote.of(true), code.Transaction.addToHistory.of(false)];
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations,
  });
}

/** @type {(line: number, column: number) => number} */
function offsetOf(line, column) {
  const { from, text } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
  return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
}

function showProblems() {
  const { problems, editor } = workspace.state;
  const diagnostics = problems
    .filter((problem) => editor.files[problem.file] === file)
    .map(({ line, column, length, severity, message, hint }) => ({
      from: offsetOf(line, column),
      to: offsetOf(line, column + length),
      severity: severity === "note" ? /** @type {const} */ ("info") : severity,
      message: hint ? `${message}\nHint: ${hint}` : message,
    }));
  view.dispatch(code.setDiagnostics(view.state, diagnostics));
}

async function update() {
  const { files, deck } = workspace;
  if (!files.texts.includes(file) && !draft?.isUnsaved) {
    const own = [deck?.dataFile, deck?.file].find((name) => name && files.texts.includes(name));
    openFile(own ?? files.texts[0] ?? "", own === deck?.dataFile ? currentCard()?.line : 1);
  }
  if (isNewTo(fileList, files.texts)) fileList.replaceChildren(...selectOf(files.texts).options);
  const name = file;
  fileList.value = name;
  /** @type {FileText | Refused} */
  const found = await /** @type {Promise<FileText>} */ (ask(["text"], { name })).catch((error) => error);
  remark.textContent = found instanceof Refused ? found.message : "";
  holder.hidden = found instanceof Refused && draft?.key !== `text ${name}`;
  if (found instanceof Refused || name !== file) return;
  revisions.set(`${name}\n${found.text}`, found.revision);
  if (draft?.key !== `text ${name}`) {
    const own = draftOf(name);
    own.take(found.text);
    own.onRevert = () => draft === own && showText(inWords(own.value));
    view.setState(stateOf(name, own, found.syntax));
    draft = own;
  } else if (draft.take(found.text)) {
    showText(found.text);
  }
  if (!draft.isUnsaved) showProblems();
  if (wanted) {
    const anchor = offsetOf(wanted.line, wanted.column);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    if (document.activeElement !== fileList && document.activeElement?.role !== "tab") view.focus();
    wanted = null;
  }
}

fileList.oninput = () => {
  const deck = workspace.state.editor.decks.find(({ files }) => files.includes(fileList.value));
  openFile(fileList.value);
  if (deck && deck.name !== workspace.deckName) goToPart(deck.name, false);
  workspace.update();
};
remember("text", () => ({ file }));

/** @type {View} */
export const textView = { label: "Text", work: div("text-view", div("bar", fileList, remark), holder), update };
