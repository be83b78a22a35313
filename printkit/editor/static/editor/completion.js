// What may be typed next in a game's file: keys from its schema, and the names of fields, icons and colours.

import { findIcons } from "./icons.js";
import { workspace } from "./workspace.js";

/** @typedef {import("../libraries/code.js").Completion} Completion */

/**
 * The keys that lead to the end of this text, by its indentation.
 * @type {(before: string) => string[]}
 */
function keysAround(before) {
  const lines = before.split("\n");
  const last = lines.pop() ?? "";
  const keys = [...last.matchAll(/([\w-]+):\s*[{[](?![^{[]*[}\]])/g)].map((found) => found[1]);
  let column = /^[\s-]*/.exec(last)?.[0].length ?? 0;
  for (const line of lines.reverse()) {
    const [, lead = "", key] = /^([\s-]*)([^\s#:{][^:]*):/.exec(line) ?? [];
    if (key && lead.length < column) {
      keys.unshift(key);
      column = lead.length;
    }
  }
  return keys;
}

/**
 * A schema with all that it stands for: what it refers to, its alternatives, and its items.
 * @type {(schema: Schema | boolean | undefined, root: Schema, seen?: Set<Schema>) => Schema[]}
 */
function opened(schema, root, seen = new Set()) {
  if (typeof schema !== "object" || seen.has(schema)) return [];
  seen.add(schema);
  const inner = [
    root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""],
    schema.items,
    ...(schema.anyOf ?? []),
    ...(schema.allOf ?? []),
  ];
  return [schema, ...inner.flatMap((part) => opened(part, root, seen))];
}

/** @type {(file: string, keys: string[]) => Schema[]} */
function schemasAt(file, keys) {
  const root =
    workspace.vocabulary.schemas[
      file.startsWith("templates/") ? "template" : /^game\./i.test(file) ? "game" : "component"
    ];
  return keys.reduce(
    (found, key) => found.flatMap((outer) => opened(outer.properties?.[key] ?? outer.additionalProperties, root)),
    [root],
  );
}

/** @type {(file: string, keys: string[], key: string) => string[]} */
function valuesFor(file, keys, key) {
  const { theme, deck, vocabulary, files } = workspace;
  const field = keys.length === 1 && deck?.file === file ? deck.fields.find((known) => known.key === key) : undefined;
  if (field?.choices?.length) return field.choices;
  if (["color", "background"].includes(key)) return Object.keys(theme?.palette ?? {});
  if (key === "font" || keys.at(-1) === "fonts")
    return [...(key === "font" ? (theme?.fonts ?? []) : []), ...vocabulary.fonts];
  const named = { style: theme?.styles, pattern: theme?.patterns, image: files.pictures }[key];
  return named ?? schemasAt(file, [...keys, key]).flatMap((schema) => schema.enum ?? schema.examples ?? []);
}

/** @type {(file: string) => (context: import("../libraries/code.js").CompletionContext) => Promise<import("../libraries/code.js").CompletionResult | null>} */
export const completionsIn = (file) => async (context) => {
  const before = context.state.sliceDoc(0, context.pos);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const word = /[\w-]*$/.exec(line)?.[0].replace(/^-+/, "") ?? "";
  const lead = line.slice(0, line.length - word.length);
  /** @type {(options: (Completion | string)[]) => {from: number, options: Completion[]}} */
  const offer = (options) => ({
    from: context.pos - word.length,
    options: options.map((option) => (typeof option === "string" ? { label: option } : option)),
  });
  const fields = workspace.deck?.fields.map((field) => field.key) ?? [];
  if (/\b(card|token|row)\.$/.test(lead)) return offer(fields);
  if (word && /(<|\bicon:\s+)$/.test(lead))
    return offer(
      (await findIcons(word)).map(({ name }) => ({ label: name, apply: lead.endsWith("<") ? `${name}>` : name })),
    );
  if (!/\.ya?ml$/i.test(file) || !(word || context.explicit)) return null;
  const [keys, key] = [keysAround(before), /([\w-]+):\s+$/.exec(lead)?.[1]];
  if (key) return offer(valuesFor(file, keys, key));
  if (!/^[\s-]*$/.test(lead) && !/\{([^}]*,)?\s*$/.test(lead)) return null;
  const known = schemasAt(file, keys).flatMap((schema) => Object.entries(schema.properties ?? {}));
  const kind = workspace.vocabulary.componentKinds.find(({ key }) => key === keys[0]);
  const isEntry = keys.length === 1 && kind?.hasNamedEntries && workspace.deck?.file === file;
  const described = new Map([
    ...(isEntry ? fields : []).map((name) => /** @type {const} */ ([name, undefined])),
    ...known.map(([name, schema]) => /** @type {const} */ ([name, schema.description])),
  ]);
  return offer([...described].map(([label, info]) => ({ label, info, apply: `${label}: ` })));
};
