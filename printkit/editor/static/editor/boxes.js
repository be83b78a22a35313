// The keys that move or size a box, in the terms that its template already uses.

import { inWords } from "./drafts.js";

const UNITS = { mm: 72 / 25.4, cm: 72 / 2.54, in: 72, pt: 1 };

/** @type {(region: Region) => PlainMap} */
export const keysOf = ({ keys }) => (typeof keys === "string" ? { text: keys } : Array.isArray(keys) ? {} : keys);

/**
 * In points on the card, or NaN for an expression.
 * @type {(typed: string, scale: number, whole: number) => number}
 */
function points(typed, scale, whole) {
  const [, number, unit] = /^(-?[\d.]+)(mm|cm|in|pt|%)?$/.exec(typed) ?? [];
  return unit === "%"
    ? (Number(number) * whole) / 100
    : Number(number) * (UNITS[/** @type {"mm"} */ (unit)] ?? 1) * scale;
}

/** @type {(value: Plain | undefined) => string[]} */
const partsOf = (value) => (Array.isArray(value) ? value.map(inWords) : inWords(value).split(/\s+/).filter(Boolean));

/**
 * Clockwise from the top.
 * @type {(value: Plain | undefined, scale: number) => number[]}
 */
function edges(value, scale) {
  const named = typeof value === "object" && !Array.isArray(value) && value;
  const typed = named ? ["top", "right", "bottom", "left"].map((side) => inWords(named[side]) || "0") : partsOf(value);
  const [top = 0, right = top, bottom = top, left = right] = typed.map((length) => points(length, scale, 0));
  return [top, right, bottom, left];
}

/**
 * The keys that would put the box at `area`. An empty value takes a key out.
 * @type {(region: Region, parent: Region | undefined, area: Area) => PlainMap}
 */
export function keysFor(region, parent, [x, y, width, height]) {
  const [keys, { scale }, [oldX, oldY, oldWidth, oldHeight]] = [keysOf(region), region, region.area];
  /** @type {(length: number) => string} */
  const mm = (length) => `${Number((length / scale / UNITS.mm).toFixed(1))}mm`;
  /** @type {PlainMap} */
  const made = {};
  const sized = { width: mm(width), height: mm(height), ...(region.kind !== "text" && { size: "" }) };
  if (width !== oldWidth) made.width = sized.width;
  if (height !== oldHeight) made.height = sized.height;
  if ((made.width || made.height) && keys.size && region.kind !== "text") Object.assign(made, sized);
  if (parent?.kind !== "stack") {
    const [top, right, bottom, left] = edges(keys.margin, scale).map((edge) => edge || 0);
    const margins = [top + y - oldY, right, bottom, left + x - oldX].map((edge) => mm(Math.max(edge, 0)));
    if (x !== oldX || y !== oldY) made.margin = margins.every((edge) => edge === "0mm") ? "" : margins.join(" ");
    return made;
  }
  const [top, right, bottom, left] = edges(keysOf(parent).padding, parent.scale).map((edge) => edge || 0);
  const room = [parent.area[2] - left - right, parent.area[3] - top - bottom];
  /** @type {(value: Plain | undefined) => number[]} */
  const position = (value) =>
    [0, 1].map((axis) => points(partsOf(value)[axis] ?? partsOf(value)[0] ?? "0", scale, room[axis]));
  const anchor = inWords(keys.anchor);
  const hasOwnSize = Boolean((keys.width && keys.height) || (keys.size && region.kind !== "text"));
  const isPlaced = keys.at || anchor || keys.offset;
  const side =
    anchor || keys.at || (hasOwnSize && !isPlaced) ? (/left/.test(anchor) ? 0 : /right/.test(anchor) ? 1 : 0.5) : 0;
  const level =
    anchor || keys.at || (hasOwnSize && !isPlaced) ? (/top/.test(anchor) ? 0 : /bottom/.test(anchor) ? 1 : 0.5) : 0;
  const moved = [x - oldX + (width - oldWidth) * side, y - oldY + (height - oldHeight) * level];
  const inward = [side === 1 ? -moved[0] : moved[0], level === 1 ? -moved[1] : moved[1]];
  const key = keys.at ? "at" : "offset";
  const placed = position(keys[key]).map((length, axis) => length + inward[axis]);
  if (placed.some(Number.isNaN) || anchor.includes("{{")) {
    const corner = [x - parent.area[0] - left, y - parent.area[1] - top];
    return { ...made, anchor: "top-left", offset: corner.map(mm).join(" "), at: "" };
  }
  if (!isPlaced) Object.assign(made, hasOwnSize ? { anchor: "center" } : { ...sized, anchor: "top-left" });
  return { ...made, [key]: placed.map(mm).join(" ") };
}
