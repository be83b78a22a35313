// What the page uses of CodeMirror.

export type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
export { indentWithTab } from "@codemirror/commands";
export { markdownLanguage } from "@codemirror/lang-markdown";
export { yaml } from "@codemirror/lang-yaml";
export { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
export { lintGutter, setDiagnostics } from "@codemirror/lint";
export { EditorState, Transaction } from "@codemirror/state";
export { Decoration, EditorView, keymap } from "@codemirror/view";
export { tags } from "@lezer/highlight";
export { basicSetup } from "codemirror";
