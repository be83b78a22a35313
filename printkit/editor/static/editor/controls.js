// A control for each type of value. Values are text, exactly as the file has them.

import { arrange, button, div, make } from "../dom.js";
import { fileButton, selectOf } from "./dialogs.js";
import { inWords, telling } from "./drafts.js";
import { findIcons, pickIcon, pictureOf } from "./icons.js";
import { addressOf, upload } from "./server.js";
import { workspace } from "./workspace.js";

/** @typedef {(field: Field, changed: (value: Plain) => void) => Control} Maker */

const YES = /^(yes|true|y|x|1|on)$/i;
/** @type {Field} */
const ANY = { key: "", label: "", type: "any" };

/** @type {(field: Field, changed: (value: string) => void, offers?: () => string[]) => [HTMLInputElement, HTMLElement]} */
function textInput(field, changed, offers) {
  const input = make("input", { ariaLabel: field.label, placeholder: inWords(field.default), autocomplete: "off" });
  const list = make("datalist", { id: crypto.randomUUID() });
  input.oninput = () => changed(input.value);
  if (offers) {
    input.setAttribute("list", list.id);
    input.onfocus = () => list.replaceChildren(...offers().map((offer) => new Option(offer)));
  }
  return [input, list];
}

/** @type {(input: {value: string}, then?: () => unknown) => Control["show"]} */
const showing = (input, then) => (value) => {
  input.value = inWords(value);
  then?.();
};

/** @type {(input: HTMLInputElement, value: string | undefined) => void} */
function enter(input, value) {
  if (!value) return;
  input.value = value;
  input.dispatchEvent(new Event("input"));
}

/** @type {Maker} */
function text(field, changed) {
  const [input, list] = textInput(field, changed, field.choices?.length ? () => field.choices ?? [] : undefined);
  return { element: div("line", input, list), show: showing(input) };
}

/** @type {Maker} */
function lines(field, changed) {
  const area = make("textarea", { ariaLabel: field.label, placeholder: inWords(field.default), rows: 3 });
  area.oninput = () => changed(area.value);
  return { element: area, show: showing(area) };
}

/** @type {Maker} */
function rich(field, changed) {
  const { element, show } = lines(field, changed);
  const area = /** @type {HTMLTextAreaElement} */ (element);
  /** @type {(words: string, start: number, end: number, inset?: number) => void} */
  function replace(words, start, end, inset) {
    area.focus();
    area.setRangeText(words, start, end, "end");
    if (inset !== undefined) area.setSelectionRange(start + inset, start + words.length - inset);
    changed(area.value);
  }
  /** @type {(mark: string) => void} */
  function emphasize(mark) {
    const chosen = area.value.slice(area.selectionStart, area.selectionEnd);
    const start = area.selectionStart + chosen.length - chosen.trimStart().length;
    const [words, end] = [chosen.trim(), start + chosen.trim().length];
    const stars = Math.min(
      /\*+$|(?<![\p{L}\d_])_+$/u.exec(area.value.slice(0, start))?.[0].length ?? 0,
      /^(?:\*+|_+)/.exec(area.value.slice(end))?.[0].length ?? 0,
    );
    if (stars & mark.length) replace(words, start - mark.length, end + mark.length, 0);
    else replace(mark + words + mark, start, end, mark.length);
  }
  function listed() {
    const start = area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
    const chosen = area.value.slice(start, area.selectionEnd);
    replace(
      chosen.startsWith("- ") ? chosen.replace(/^- /gm, "") : chosen.replace(/^/gm, "- "),
      start,
      area.selectionEnd,
    );
  }
  async function icon() {
    const name = await pickIcon();
    if (name) replace(`<${name}>`, area.selectionStart, area.selectionEnd);
  }
  area.onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["b", "i"].includes(event.key)) return;
    event.preventDefault();
    emphasize(event.key === "b" ? "**" : "*");
  };
  const tools = div(
    "toolbar",
    button(make("b", {}, "B"), () => emphasize("**"), { ariaLabel: "Bold", title: "Bold (Ctrl+B)" }),
    button(make("i", {}, "I"), () => emphasize("*"), { ariaLabel: "Italic", title: "Italic (Ctrl+I)" }),
    button("List", listed),
    button("Icon…", icon),
  );
  return { element: div("rich", area, tools), show };
}

/** @type {Maker} */
function number(field, changed) {
  const [input] = textInput(field, changed);
  /** @type {(by: number) => void} */
  function step(by) {
    const now = Number((input.value || input.placeholder || "0").replace(",", "."));
    if (Number.isNaN(now)) return; // an expression, such as 2 * players
    enter(
      input,
      String(Number(Math.min(Math.max(now + by, field.least ?? -Infinity), field.most ?? Infinity).toFixed(6))),
    );
  }
  input.onkeydown = ({ key }) => {
    if (key === "ArrowUp" || key === "ArrowDown") step(key === "ArrowUp" ? 1 : -1);
  };
  const steps = [
    button("−", () => step(-1), { ariaLabel: "Less", tabIndex: -1 }),
    button("+", () => step(1), { ariaLabel: "More", tabIndex: -1 }),
  ];
  return { element: div("line joined number", input, ...steps), show: showing(input) };
}

/** @type {Maker} */
function flag(field, changed) {
  const input = make("input", { type: "checkbox", ariaLabel: field.label });
  let words = [field.noWords?.[0] ?? "no", field.yesWords?.[0] ?? "yes"];
  input.oninput = () => changed(words[Number(input.checked)]);
  /** @type {Control["show"]} */
  function show(value) {
    const typed = inWords(value || field.default);
    input.checked = YES.test(typed) || Boolean(field.yesWords?.includes(typed));
    words = /^(true|false)$/.test(inWords(value)) ? ["false", "true"] : words;
  }
  return { element: div("line", input), show };
}

/** @type {Maker} */
function choice(field, changed) {
  const choices = field.choices ?? [];
  const select = selectOf([["", inWords(field.default) ? `(${inWords(field.default)})` : ""], ...choices]);
  select.ariaLabel = field.label;
  select.oninput = () => changed(select.value);
  /** @type {Control["show"]} */
  function show(value) {
    const typed = inWords(value);
    const known = ["", ...choices].find((choice) => choice.toLowerCase() === typed.toLowerCase());
    if (known === undefined) select.append(new Option(typed, typed));
    select.value = known ?? typed;
  }
  return { element: div("line", select), show };
}

/** @type {Maker} */
function color(field, changed) {
  const swatch = make("input", { type: "color", ariaLabel: `Pick ${field.label}` });
  const [input, list] = textInput(field, changed, () => Object.keys(workspace.theme?.palette ?? {}));
  function paint() {
    const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
    const name = input.value || input.placeholder;
    pen.fillStyle = (field.key && workspace.theme?.palette[field.key]) || "#fff";
    pen.fillStyle = workspace.theme?.palette[name] ?? name;
    swatch.value = /^#/.test(String(pen.fillStyle)) ? String(pen.fillStyle) : "#ffffff";
  }
  input.addEventListener("input", paint);
  swatch.oninput = () => enter(input, swatch.value);
  return { element: div("line", input, swatch, list), show: showing(input, paint) };
}

/** @type {Maker} */
function icon(field, changed) {
  const [input] = textInput(field, changed);
  const shown = div("icon-shown");
  async function paint() {
    const name = input.value || input.placeholder;
    const found = name ? (await findIcons(name)).find((icon) => icon.name === name) : null;
    shown.replaceChildren(found ? pictureOf(found) : "");
  }
  input.addEventListener("input", paint);
  const choose = button("Choose…", async () => enter(input, await pickIcon()), { ariaLabel: `Choose ${field.label}` });
  return { element: div("line", shown, input, choose), show: showing(input, paint) };
}

/** @type {(input: HTMLInputElement, accept: string) => HTMLElement} */
function uploader(input, accept) {
  return fileButton(accept, "Upload…", async (file) =>
    enter(input, (await telling(upload("edit", { do: "upload" }, file)))?.file),
  );
}

/** @type {Maker} */
function image(field, changed) {
  const [input, list] = textInput(field, changed, () => workspace.files.pictures);
  const shown = make("img", { alt: "", hidden: true, className: "thumbnail" });
  function paint() {
    shown.hidden = !/\.(png|jpe?g|webp|tiff?)$/i.test(input.value);
    if (!shown.hidden) shown.src = addressOf(["picture"], { name: input.value });
  }
  input.addEventListener("input", paint);
  shown.onerror = () => shown.toggleAttribute("hidden", true);
  return {
    element: div("line", shown, input, list, uploader(input, ".png,.jpg,.jpeg,.webp,.tif,.tiff,.svg")),
    show: showing(input, paint),
  };
}

/** @type {Maker} */
function font(field, changed) {
  const [input] = textInput(field, changed);
  const { element, show } = choice(
    { ...field, choices: [...workspace.vocabulary.fonts, ...workspace.files.fontFiles] },
    changed,
  );
  input.addEventListener("input", () => show(input.value));
  element.append(uploader(input, ".ttf,.otf,.woff,.woff2"));
  return { element, show };
}

/**
 * A list, or a map whose keys are typed too. An entry that is still empty is shown, but not saved.
 * @type {Maker}
 */
function entries(field, changed) {
  const isMap = field.type === "map";
  const holder = div("entries");
  /** @type {{key: Plain, value: Plain, element: HTMLElement}[]} */
  let all = [];
  function save() {
    arrange(
      holder,
      all.map((entry) => entry.element),
    );
    const filled = all.filter((entry) => entry.value !== "" && (!isMap || entry.key));
    changed(
      isMap ? Object.fromEntries(filled.map((item) => [item.key, item.value])) : filled.map((item) => item.value),
    );
  }
  /** @type {(key: Plain, value: Plain) => HTMLElement} */
  function add(key, value) {
    const entry = { key, value, element: div("entry") };
    /** @type {(part: "key" | "value", kind: Field | null | undefined, label: string) => HTMLElement} */
    function control(part, kind, label) {
      const made = controlFor({ ...(kind ?? ANY), label }, entry[part], (typed) => {
        entry[part] = typed;
        save();
      });
      made.show(entry[part]);
      return made.element;
    }
    const label = `${field.label} ${all.length + 1}`;
    const up = () => {
      all.splice(Math.max(all.indexOf(entry) - 1, 0), 0, ...all.splice(all.indexOf(entry), 1));
      save();
    };
    const remove = () => {
      all.splice(all.indexOf(entry), 1);
      save();
      adder.focus();
    };
    if (isMap) entry.element.append(control("key", field.keys, `${label}, key`));
    entry.element.append(control("value", field.items, label));
    if (!isMap) entry.element.append(button("↑", up, { className: "plain", ariaLabel: `Move ${label} up` }));
    entry.element.append(button("×", remove, { className: "plain", ariaLabel: `Remove ${label}` }));
    all.push(entry);
    return holder.appendChild(entry.element);
  }
  const adder = button("Add", () => focusIn(add("", "")), { ariaLabel: `Add to ${field.label}`, className: "small" });
  /** @type {Control["show"]} */
  function show(value) {
    all = [];
    holder.replaceChildren();
    for (const [key, item] of Object.entries(unpacked(field, value))) add(key, item);
  }
  return { element: div("group", holder, adder), show };
}

/** @type {Maker} */
function parts(field, changed) {
  /** @type {PlainMap} */
  let values = {};
  /** @type {(key: string) => string} */
  const spelled = (key) =>
    Object.keys(values).find((typed) => typed.toLowerCase().replace(/[\s-]+/g, "_") === key) ?? key;
  const element = div("group");
  /** @type {Control["show"]} */
  function show(value) {
    values = { .../** @type {PlainMap} */ (unpacked(field, value)) };
    const rows = (field.parts ?? []).map((part) => {
      const control = controlFor(part, values[spelled(part.key)] ?? "", (typed) => {
        values = Object.fromEntries(
          Object.entries({ ...values, [spelled(part.key)]: typed }).filter(([, item]) => item),
        );
        changed(values);
      });
      control.show(values[spelled(part.key)] ?? "");
      return div("entry", make("span", { className: "label" }, part.label), control.element);
    });
    element.replaceChildren(...rows);
  }
  return { element, show };
}

/**
 * A list or a map that is typed as one text, as in a spreadsheet's cell.
 * @type {(field: Field, value: Plain) => Plain[] | PlainMap}
 */
export function unpacked(field, value) {
  if (typeof value !== "string") return value;
  const isWords = field.type === "map" || ["text", "rich"].includes(field.items?.type ?? "");
  const items = value
    .split(isWords ? /[\n;]/ : /[\n;,]/)
    .map((item) => item.trim())
    .filter(Boolean);
  if (field.type !== "map") return items;
  return Object.fromEntries(
    items.map((item) => [item.split(":")[0].trim(), item.split(":").slice(1).join(":").trim()]),
  );
}

/** @type {Record<string, Maker>} */
const MAKERS = {
  rich,
  lines,
  int: number,
  number,
  copies: number,
  bool: flag,
  choice,
  ref: choice,
  color,
  icon,
  image,
  font,
};

/**
 * A value that is written as a list or a map is edited as one, whatever its field's type.
 * @type {(field: Field, value: Plain) => string}
 */
export function kindOf(field, value) {
  if (typeof value !== "string") return Array.isArray(value) ? "list" : "map";
  return value.includes("\n") && !["rich", "list", "map"].includes(field.type) ? "lines" : field.type;
}

/** @type {(field: Field, value: Plain, changed: (value: Plain) => void) => Control} */
export function controlFor(field, value, changed) {
  const type = kindOf(field, value);
  if (type === "list" || type === "map")
    return (field.parts?.length ? parts : entries)(
      { ...field, type, items: field.type === "rich" ? field : field.items },
      changed,
    );
  return (MAKERS[type] ?? text)(field, changed);
}

/** @type {(element: Element | null | undefined) => void} */
export function focusIn(element) {
  const control =
    element?.querySelector(":is(input, textarea, select):not([hidden])") ?? element?.querySelector("button");
  if (control instanceof HTMLElement) control.focus();
}
