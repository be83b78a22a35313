// Keeps the faces that are in or near view supplied with pictures, and asks for no others.

import { find, make } from "./dom.js";

const MOST_AT_ONCE = 400;
const WIDTH_STEP = 20; // pixels, so that a small change of size finds the same picture

/** @type {Set<Face>} */
const near = new Set();
/** @type {Set<Face>} */
const due = new Set();
let isAsking = false;

/** @type {IntersectionObserverCallback} */
function noticed(entries) {
  for (const entry of entries) {
    const target = /** @type {Face} */ (entry.target);
    if (entry.isIntersecting && target.isConnected) {
      near.add(target);
      due.add(target);
    } else {
      near.delete(target);
    }
    const faces = /** @type {Face[]} */ ([...(target.parentElement?.children ?? [])]);
    target.closest(".tile")?.classList.toggle(
      "near",
      faces.some((face) => near.has(face)),
    );
  }
  ask();
}

const inMain = new IntersectionObserver(noticed, { root: find("main"), rootMargin: "300px" });
const inWindow = new IntersectionObserver(noticed);

/**
 * `face.address` is its component's name, its index and its side.
 * @type {(face: HTMLElement, isInMain: boolean) => void}
 */
export function watchFace(face, isInMain) {
  (isInMain ? inMain : inWindow).observe(face);
}

/** @type {(within: Element) => void} */
export function forgetFaces(within) {
  for (const face of within.querySelectorAll(".face")) {
    inMain.unobserve(face);
    inWindow.unobserve(face);
    near.delete(/** @type {Face} */ (face));
  }
}

/** It is done when the pictures that have changed are shown. */
export function refreshPictures() {
  for (const face of near) due.add(face);
  return ask();
}

async function ask() {
  if (isAsking) return;
  isAsking = true;
  const shown = [];
  try {
    while (due.size) {
      const batch = [...due].slice(0, MOST_AT_ONCE);
      for (const face of batch) due.delete(face);
      const faces = batch.filter((face) => near.has(face));
      if (!faces.length) continue;
      const answer = await fetch("looks", { method: "POST", body: JSON.stringify(faces.map((face) => face.address)) });
      const looks = await answer.json();
      const widths = faces.map(pixelsAcross);
      for (const [index, face] of faces.entries())
        if (looks[index] && widths[index]) shown.push(show(face, looks[index], widths[index]));
    }
  } catch {
    // The server has gone. The status line says so, and every face is asked for again when it returns.
  } finally {
    isAsking = false;
  }
  await Promise.all(shown);
}

/** @type {(face: Face) => number} */
function pixelsAcross(face) {
  const pixels = find("svg", face).getBoundingClientRect().width * Math.max(devicePixelRatio, 1.5);
  return Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP;
}

/**
 * The old picture stays until the new one is ready, so nothing flickers.
 * @type {(face: Face, look: string, width: number) => Promise<void>}
 */
async function show(face, look, width) {
  const source = `pictures/${look}/${width}.png`;
  if (face.wanted === source) return;
  face.wanted = source;
  const picture = make("img", { src: source, alt: "", draggable: false });
  try {
    await picture.decode();
    if (face.wanted === source) find(".paper", face).replaceChildren(picture);
  } catch {
    if (face.wanted === source) face.wanted = null;
  }
}
