// One side of a card, or one page: its picture, with guides and overflow marks over it.

import { div, drawn, find, isNewTo } from "./dom.js";
import { forgetFaces, watchFace } from "./pictures.js";

const HEXAGON = [
  [0.25, 0],
  [0.75, 0],
  [1, 0.5],
  [0.75, 1],
  [0.25, 1],
  [0, 0.5],
];

/**
 * Gives `element` the measures that the style sheet sizes this component's faces by.
 * @type {(element: HTMLElement, part: Part) => void}
 */
export function measure(element, part) {
  const { width, height, bleed } = part;
  for (const [key, value] of Object.entries({ width, height, bleed }))
    element.style.setProperty(`--${key}`, `${value}`);
  const isTallHexagon = part.shape === "hexagon" && part.height > part.width;
  const isCard = part.shape === "rectangle" && part.hasRoundCorners;
  element.dataset.outline = isTallHexagon ? "tall-hexagon" : isCard ? "card" : part.shape;
}

/** @type {(holder: HTMLElement, part: Part, index: number, isInMain: boolean) => void} */
export function showFaces(holder, part, index, isInMain) {
  const item = part.items[index];
  /** @type {Side[]} */
  const sides = item.hasBack ? ["front", "back"] : ["front"];
  if (holder.children.length !== sides.length) {
    forgetFaces(holder);
    holder.replaceChildren(...sides.map((side) => newFace(side, isInMain)));
  }
  sides.forEach((side, position) => {
    const face = /** @type {Face} */ (holder.children[position]);
    const overflows = item.overflows[side];
    face.address = [part.name, index, side];
    if (isNewTo(face, [part.width, part.height, part.bleed, part.safe, part.shape, part.die, overflows])) {
      find("svg", face).replaceWith(guides(part, overflows));
    }
  });
}

/** @type {(side: Side, isInMain: boolean) => HTMLElement} */
function newFace(side, isInMain) {
  const face = div(`face ${side}`, div("paper"), drawn("svg", {}));
  watchFace(face, isInMain);
  return face;
}

/** @type {(part: Part, overflows: Area[]) => SVGElement} */
function guides(part, overflows) {
  const { width, height, bleed } = part;
  const svg = drawn("svg", { viewBox: [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed].join(" ") });
  svg.append(
    outline({ ...part, shape: "rectangle" }, -bleed, "bleed"),
    ...(part.die
      ? [drawn("path", { class: "cuts", d: part.die[0] }), drawn("path", { class: "folds", d: part.die[1] })]
      : [outline(part, 0, "trim"), outline(part, part.safe, "safe")]),
    ...overflows.map((area) => overflowMark(part, area)),
  );
  return svg;
}

/**
 * Kept on the card: an area beyond it becomes a line along that edge.
 * @type {(part: Part, area: Area) => SVGElement}
 */
function overflowMark(part, [x, y, width, height]) {
  /** @type {(value: number, side: number) => number} */
  const within = (value, side) => Math.min(Math.max(value, 0), side);
  const [left, top] = [within(x, part.width), within(y, part.height)];
  const [across, down] = [within(x + width, part.width) - left, within(y + height, part.height) - top];
  return drawn("rect", { class: "overflow", x: left, y: top, width: Math.max(across, 1), height: Math.max(down, 1) });
}

/** @type {(part: Part, inset: number, name: string) => SVGElement} */
function outline(part, inset, name) {
  const [width, height] = [Math.max(part.width - 2 * inset, 0), Math.max(part.height - 2 * inset, 0)];
  if (part.shape === "circle") {
    return drawn("ellipse", { class: name, cx: part.width / 2, cy: part.height / 2, rx: width / 2, ry: height / 2 });
  }
  if (part.shape === "hexagon") {
    const corners = HEXAGON.map(([x, y]) => (part.height > part.width ? [y, x] : [x, y]));
    return drawn("polygon", { class: name, points: corners.map(([x, y]) => [inset + x * width, inset + y * height]) });
  }
  return drawn("rect", { class: name, x: inset, y: inset, width, height });
}
