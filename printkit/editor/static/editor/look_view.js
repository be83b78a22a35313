// The card's look: select one of its boxes, and move, size and style it.

import { button, div, find, findAll, isNewTo, make } from "../dom.js";
import { measure, showFaces } from "../faces.js";
import { refreshPictures } from "../pictures.js";
import { chooseTile, currentTile } from "../place.js";
import { neighbour } from "../tiles.js";
import { keysFor, keysOf } from "./boxes.js";
import { holds, pointOn, regionsOf } from "./card_view.js";
import { labelled, selectOf } from "./dialogs.js";
import { inWords, telling } from "./drafts.js";
import { capital, newForm } from "./rows.js";
import { post } from "./server.js";
import { openGallery, showTheme, themePanel } from "./theme.js";
import { currentShown, workspace } from "./workspace.js";

const NUDGE = 72 / 25.4 / 2; // half a millimetre

/** @type {Side} */
let side = "front";
/** @type {Region[]} */
let regions = [];
/** @type {Region | undefined} */
let chosen;
/** @type {Route | null} Where the chosen box will be after the edit that is under way. */
let nextRoute = null;
let nudges = Promise.resolve();

const [faces, hovered, form] = [div("faces"), div("box-mark hovered"), newForm()];
const handles = ["e", "s", "se"].map((name) => div(`handle ${name}`));
const mark = make(
  "div",
  {
    className: "box-mark chosen",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The chosen box. Arrows move it, and Shift with arrows sizes it.",
  },
  ...handles,
);
const layer = div("box-layer", hovered, mark);
const stage = div("stage", div("on-stage", faces, layer));
const [templateName, remark] = [make("span", { className: "facts" }), make("p", { className: "remark" })];
const boxList = make("select");
const fieldAdder = make("select", { ariaLabel: "Add a field after this box" });
const sides = /** @type {Side[]} */ (["front", "back"]).map((name) =>
  button(capital(name), () => {
    side = name;
    workspace.update();
  }),
);
const steps = [-1, 1].map((step) =>
  button(
    step < 0 ? "←" : "→",
    () => {
      const tile = currentTile();
      const next = tile && neighbour(tile, step);
      if (next?.shows.part === tile?.shows.part && next) chooseTile(next);
    },
    { ariaLabel: step < 0 ? "Previous card" : "Next card" },
  ),
);
const work = div(
  "look-view",
  div(
    "bar",
    button("Choose a template…", openGallery, { className: "primary" }),
    templateName,
    div("joined", ...sides),
    div("joined", ...steps),
  ),
  stage,
);
const order = make(
  "fieldset",
  { className: "buttons wrapped" },
  div(
    "joined",
    ...[-1, 1].map((step) =>
      button(step < 0 ? "↑" : "↓", () => restructure({ step }, step), {
        ariaLabel: `Move the box ${step < 0 ? "earlier" : "later"}`,
      }),
    ),
  ),
  button("Copy", () => restructure({ copy: true }, 1), { ariaLabel: "Copy the box" }),
  button("Delete", () => restructure({ delete: true }, null), { ariaLabel: "Delete the box" }),
  fieldAdder,
);
const moreForm = newForm();
const more = make("details", { ontoggle: () => choose(chosen) }, make("summary", {}, "More"), moreForm.element);
const boxPanel = div("stacked", order, form.element, more);
form.element.classList.add("two");
moreForm.element.classList.add("two");

/** @type {(region: Region, command: object, run?: string) => Promise<Answer>} */
async function editBox(region, command, run) {
  const { file, route, keys } = region;
  const answer = await post("edit", { do: "box", deck: workspace.deckName, file, route, was: keys, run, ...command });
  if ("keys" in command) region.keys = answer.now ?? keys;
  region.file = answer.file ?? file;
  return answer;
}

/** @type {(command: object, step: number | null) => Promise<void>} */
async function restructure(command, step) {
  const region = chosen;
  if (!region || !(await telling(editBox(region, command)))) return;
  nextRoute = step === null ? [] : [...region.route.slice(0, -1), Number(region.route.at(-1)) + step];
  await workspace.update();
}

/** @type {(area: Area) => Promise<void>} */
async function place(area) {
  if (!chosen) return;
  await telling(editBox(chosen, { keys: keysFor(chosen, regions[chosen.parent ?? -1], area) }));
  await workspace.update();
}

/** @type {(element: HTMLElement, area: Area | undefined) => void} */
function outline(element, area) {
  element.hidden = !area;
  const [left, top, width, height] = area?.map((length) => `calc(${length} * var(--point))`) ?? [];
  Object.assign(element.style, { left, top, width, height });
}

/** @type {(event: MouseEvent) => Region | undefined} */
function regionAt(event) {
  const shown = currentShown();
  const point = shown && pointOn(layer, shown.part, event);
  return point && regions.findLast((region) => region.file !== null && holds(region, point));
}

/** @type {(region: Region) => string} */
function nameOf(region) {
  const keys = keysOf(region);
  const kind = keys.use ? inWords(keys.use) : region.kind;
  return capital(
    region.route.length === 1 && region.route[0] === side
      ? `whole ${side}`
      : region.field
        ? `${region.field.replaceAll("_", " ")} (${kind})`
        : kind,
  );
}

/**
 * The rows of a box's form: those of its common keys, or else the rest.
 * @type {(region: Region | undefined, isCommon: boolean) => import("./rows.js").RowFacts[]}
 */
function rowsOf(region, isCommon) {
  if (!region) return [];
  const { boxKeys } = workspace.vocabulary;
  const keys = keysOf(region);
  const outerKind = regions[region.parent ?? -1]?.kind;
  const known = boxKeys[keys.use ? "use" : region.kind] ?? boxKeys[""];
  return known
    .filter((key) => key.isCommon === isCommon && (!key.onlyIn || key.onlyIn === outerKind))
    .map(({ field, namesFrom }) => {
      const value = keys[field.key] ?? "";
      // A value that is worked out for each card is shown as it is written.
      const isComputed = inWords(value).includes("{{") && field.type !== "lines";
      const choices = [...(field.choices ?? []), ...namesIn(namesFrom)];
      return {
        key: JSON.stringify([workspace.deckName, "box", region.route, field.key]),
        field: { ...field, key: "", type: isComputed ? "text" : field.type, choices },
        value,
        save: (typed, _, run) => editBox(region, { keys: { [field.key]: typed } }, run).then(() => ({})),
      };
    });
}

/** @type {(list: BoxKey["namesFrom"]) => string[]} */
function namesIn(list) {
  if (!list) return [];
  const names = workspace.theme?.[list] ?? [];
  return list === "fonts" ? [...names, ...workspace.vocabulary.fonts] : names;
}

/** @type {(region: Region | undefined) => void} */
function choose(region) {
  chosen = region;
  outline(mark, region?.area);
  boxList.value = String(region ? regions.indexOf(region) : -1);
  boxPanel.hidden = !region;
  themePanel.hidden = Boolean(region);
  order.disabled = typeof region?.route.at(-1) !== "number";
  const isBuiltIn = region?.file === "";
  remark.textContent = !region
    ? "Click a box on the card to move, size or style it."
    : isBuiltIn
      ? "This template is built in. Your first change copies it into the game."
      : `${region.file}, line ${region.line}`;
  form.show(rowsOf(region, true));
  moreForm.show(more.open ? rowsOf(region, false) : []);
}

function fit() {
  const part = currentShown()?.part;
  if (!part) return;
  const point = Math.min(
    (stage.clientWidth - 40) / (part.width + 2 * part.bleed),
    (stage.clientHeight - 32) / (part.height + 2 * part.bleed),
  );
  stage.style.setProperty("--point", `${Math.max(point, 0.1)}px`);
  refreshPictures();
}

async function update() {
  const found = currentShown();
  const shown = found?.item.card === null ? undefined : found;
  if (!shown?.item.hasBack) side = "front";
  regions = shown ? await regionsOf(shown, side) : [];
  showTheme();
  find("button", work).toggleAttribute("disabled", !shown);
  templateName.textContent = shown
    ? `${workspace.deck?.template} · ${shown.item.name}`
    : "Choose a deck of cards or tokens to change its boxes.";
  sides.forEach((sideButton, index) => {
    sideButton.ariaPressed = String(side === ["front", "back"][index]);
  });
  sides[1].disabled = !shown?.item.hasBack;
  find(".on-stage", stage).hidden = !found;
  if (found) {
    measure(stage, found.part);
    showFaces(faces, found.part, found.index, false);
    for (const face of findAll(".face", faces)) face.hidden = !face.matches(`.${side}`);
    fit();
  }
  /** @type {(region: Region) => number} */
  const depth = (region) => (region.parent === null ? 0 : 1 + depth(regions[region.parent]));
  const names = regions.flatMap((region, index) =>
    region.file === null ? [] : [[`${index}`, "\u2003".repeat(depth(region)) + nameOf(region)]],
  );
  if (isNewTo(boxList, names))
    boxList.replaceChildren(...selectOf([["-1", "The theme: fonts and colours"], ...names]).options);
  const fields =
    workspace.deck?.fields
      .filter((field) => field.type !== "copies")
      .map((field) => [field.key, capital(field.label)]) ?? [];
  if (isNewTo(fieldAdder, fields)) fieldAdder.replaceChildren(...selectOf([["", "Add a field…"], ...fields]).options);
  fieldAdder.value = "";
  const route = JSON.stringify(nextRoute ?? chosen?.route);
  const alike = regions.filter((region) => region.file !== null && JSON.stringify(region.route) === route);
  const same =
    alike.find((region) => region.file === chosen?.file) ?? alike.find((region) => !region.file || !chosen?.file);
  // A box that a half-typed value stops from being drawn stays chosen, so that it can be mended.
  const isMending = !same && !nextRoute && !workspace.state.printable && !isNewTo(form, [workspace.deckName, side]);
  isNewTo(form, [workspace.deckName, side]);
  nextRoute = null;
  choose(isMending ? chosen : same);
}

boxList.oninput = () => choose(regions[Number(boxList.value)]);
fieldAdder.oninput = () => {
  const field = workspace.deck?.fields.find(({ key }) => key === fieldAdder.value);
  const value = `{{ card.${field?.key} }}`;
  const box =
    field?.type === "image"
      ? { image: value, height: "20mm" }
      : field?.type === "icon"
        ? { icon: value, size: "8mm" }
        : { text: value };
  fieldAdder.value = "";
  if (field)
    restructure({ add: regions[chosen?.parent ?? -1]?.kind === "stack" ? { ...box, anchor: "center" } : box }, 1);
};
stage.onpointerleave = () => outline(hovered, undefined);
stage.onpointerdown = (start) => {
  const handle = handles.indexOf(/** @type {HTMLDivElement} */ (start.target));
  const [part, under] = [currentShown()?.part, regionAt(start)];
  if (start.button || !part) return;
  if (handle < 0 && start.target !== mark) choose(under);
  const from = chosen?.area;
  if (!from) return;
  let area = from;
  stage.setPointerCapture(start.pointerId);
  stage.onpointermove = (event) => {
    if (area === from && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < 4) return;
    const [[x, y], [startX, startY]] = [pointOn(layer, part, event), pointOn(layer, part, start)];
    const [across, down] = [handle === 1 ? 0 : x - startX, handle === 0 ? 0 : y - startY];
    area =
      handle < 0
        ? [from[0] + across, from[1] + down, from[2], from[3]]
        : [from[0], from[1], Math.max(from[2] + across, 3), Math.max(from[3] + down, 3)];
    outline(mark, area);
  };
  stage.onpointerup = () => {
    Object.assign(stage, { onpointermove: hover, onpointerup: null });
    if (area !== from) place(area);
    else if (handle < 0) choose(under);
    mark.focus();
  };
};
/** @type {(event: PointerEvent) => void} */
const hover = (event) => outline(hovered, regionAt(event)?.area);
stage.onpointermove = hover;
mark.onkeydown = (event) => {
  const by = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key]?.map(
    (step) => step * NUDGE,
  );
  if (event.key === "Escape") {
    choose(regions[chosen?.parent ?? -1]);
    if (!chosen) boxList.focus();
  }
  if (!by) return;
  event.preventDefault();
  nudges = nudges.then(() => {
    const [x, y, width, height] = chosen?.area ?? [0, 0, 0, 0];
    return place(event.shiftKey ? [x, y, width + by[0], height + by[1]] : [x + by[0], y + by[1], width, height]);
  });
};
outline(hovered, undefined);
new ResizeObserver(fit).observe(stage);

/** @type {View} */
export const lookView = {
  label: "Look",
  work,
  panel: div("", labelled("Change", boxList), remark, boxPanel, themePanel),
  update,
};
