// The choices in the tool bar: sides, guides and zoom.

import { find } from "./dom.js";
import { refreshPictures } from "./pictures.js";
import { visibleTiles } from "./tiles.js";

const ZOOMS = [25, 35, 50, 65, 80, 100, 125, 150, 200, 300, 400];
const PIXELS_TO_A_POINT = 96 / 72;

let zoom = 80;

export const stepZoom = (step) => zoomTo(step ? (ZOOMS[ZOOMS.indexOf(zoom) + step] ?? zoom) : 100);

function zoomTo(percent) {
  zoom = percent;
  find("#zoom").textContent = `${zoom}%`;
  keepingPlace(() => find("main").style.setProperty("--point", `${(PIXELS_TO_A_POINT * zoom) / 100}px`));
  refreshPictures();
}

export function toggleGuide(name) {
  find(`button[data-guide="${name}"]`).ariaPressed = document.body.classList.toggle(`show-${name}`);
}

function chooseSides(sides) {
  keepingPlace(() => (document.body.dataset.sides = sides));
  for (const button of document.querySelectorAll("button[data-sides]")) {
    button.ariaPressed = button.dataset.sides === sides;
  }
}

/** The first card in view stays at the same height while the rows re-form. */
function keepingPlace(change) {
  const main = find("main");
  const top = (element) => element.getBoundingClientRect().top;
  const anchor = main.scrollTop > 0 && visibleTiles().find((tile) => tile.getBoundingClientRect().bottom > top(main) + 80);
  const before = anchor && top(anchor);
  change();
  if (anchor) main.scrollTop += top(anchor) - before;
}

export function startView() {
  for (const button of document.querySelectorAll("#tools button")) {
    const { sides, guide, zoom: step } = button.dataset;
    if (guide) button.ariaPressed = false;
    button.onclick = () => (sides ? chooseSides(sides) : guide ? toggleGuide(guide) : stepZoom(Number(step)));
  }
  chooseSides("both");
  zoomTo(zoom);
}
