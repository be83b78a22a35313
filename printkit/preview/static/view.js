// The choices in the tool bar: sides, guides and zoom.

import { find, findAll, recalled, remember } from "./dom.js";
import { refreshPictures } from "./pictures.js";
import { keepingPlace, leaveFocusOnCard } from "./place.js";
import { search } from "./tiles.js";

const ZOOMS = [25, 35, 50, 65, 80, 100, 125, 150, 200, 300, 400];
const GUIDES = ["trim", "bleed", "safe"];

let zoom = 80;

/** @type {(step: number) => void} */
export const stepZoom = (step) => zoomTo(step ? (ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom) : 100);

/** @type {(percent: number) => void} */
function zoomTo(percent) {
  zoom = percent;
  find("#zoom").textContent = `${zoom}%`;
  keepingPlace(() => find("main").style.setProperty("--zoom", String(zoom / 100)));
  refreshPictures();
}

/** @type {(name: string) => void} */
export function toggleGuide(name) {
  find(`button[data-guide="${name}"]`).ariaPressed = String(document.body.classList.toggle(`show-${name}`));
}

/** @type {(sides: string) => void} */
export function chooseSides(sides) {
  keepingPlace(() => document.body.setAttribute("data-sides", sides));
  for (const button of findAll("button[data-sides]")) button.ariaPressed = String(button.dataset.sides === sides);
}

/** @type {(isEditor: boolean) => void} */
export function startView(isEditor) {
  for (const button of findAll("#tools button")) {
    const { sides, guide, zoom: step } = button.dataset;
    if (guide) button.ariaPressed = "false";
    button.onclick = () => (sides ? chooseSides(sides) : guide ? toggleGuide(guide) : stepZoom(Number(step)));
    button.onmousedown = leaveFocusOnCard;
  }
  const saved = recalled("view");
  chooseSides(String(saved.sides ?? (isEditor ? "front" : "both")));
  zoomTo(Number(saved.zoom ?? (isEditor ? 100 : zoom)));
  for (const guide of GUIDES) if (saved[guide]) toggleGuide(guide);
  search.value = String(saved.search ?? "");
  remember("view", () => {
    const guides = GUIDES.map((guide) => [guide, document.body.classList.contains(`show-${guide}`)]);
    return { zoom, sides: document.body.dataset.sides, search: search.value, ...Object.fromEntries(guides) };
  });
}
