// A list or a map as the text of one cell, and back. An item that was not touched comes back as it was.

import { unpacked } from "./controls.js";
import { inWords } from "./drafts.js";

/** @type {(value: Plain[] | PlainMap) => string[]} */
const itemsOf = (value) =>
  Object.entries(value).map(([key, item]) => (Array.isArray(value) ? "" : `${key}: `) + inWords(item));

/**
 * One that none of the items has in it. Rich text has a paragraph to a line.
 * @type {(field: Field, value: Plain[] | PlainMap) => string}
 */
function separatorOf(field, value) {
  const isRich = field.type === "rich" || field.items?.type === "rich";
  let separator = isRich ? "\n" : ";";
  while (itemsOf(value).some((item) => item.includes(separator)))
    separator = separator === ";" ? "\n" : `${separator}\n`;
  return separator;
}

/** @type {(field: Field, value: Plain | undefined) => string} */
export function inCell(field, value = "") {
  return typeof value === "string" ? value : itemsOf(value).join(separatorOf(field, value).replace(";", "; "));
}

/** @type {(field: Field, was: Plain, text: string) => Plain} */
export function fromCell(field, was, text) {
  if (text === inCell(field, was)) return was;
  if (!text) return text;
  if (typeof was === "string") return !was && ["list", "map"].includes(field.type) ? unpacked(field, text) : text;
  const [separator, items, old] = [separatorOf(field, was), itemsOf(was), Object.entries(was)];
  const isWords = !Array.isArray(was) || field.items?.type === "text" || items.some((item) => /[,\s]/.test(item));
  const pieces = text
    .split(separator !== ";" ? separator : isWords ? /[;\n]/ : /[;,\n]/)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const entries = pieces.map((piece, index) => {
    const same = old[items.findIndex((item) => item.trim() === piece)];
    if (same) return same;
    const [key, ...rest] = Array.isArray(was) ? [`${index}`, piece] : piece.split(":");
    const model = old.find(([name]) => name === key.trim())?.[1] ?? old[0]?.[1] ?? "";
    return [key.trim(), fromCell({ key: "", label: "", type: "any" }, model, rest.join(":").trim())];
  });
  return Array.isArray(was) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
