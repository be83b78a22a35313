// Choosing the part of a picture to keep.

import { div, make } from "../dom.js";
import { labelled, openForm, ticked } from "./dialogs.js";
import { addressOf } from "./server.js";

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * `aspect` is that of the picture's box on the card. `submit` gets the edges, as shares of the picture.
 * @type {(name: string, aspect: number | undefined, submit: (area: number[]) => unknown) => void}
 */
export function openCrop(name, aspect, submit) {
  const picture = make("img", { src: addressOf(["picture"], { name }), alt: "", draggable: false });
  const frame = div("kept");
  const holder = div("crop", picture, frame);
  /** @type {(value: number, min: number) => HTMLInputElement} */
  const slider = (value, min) =>
    make("input", { type: "range", min: `${min}`, max: "100", value: `${value}`, oninput: show });
  const [size, across, down] = [slider(100, 10), slider(50, 0), slider(50, 0)];
  const isShaped = make("input", { type: "checkbox", checked: Boolean(aspect), disabled: !aspect, oninput: show });

  function area() {
    const ratio = aspect && isShaped.checked ? (aspect * picture.naturalHeight) / picture.naturalWidth : 1;
    const [width, height] = [Math.min(ratio, 1), Math.min(1 / ratio, 1)].map(
      (side) => (side * size.valueAsNumber) / 100,
    );
    return [((1 - width) * across.valueAsNumber) / 100, ((1 - height) * down.valueAsNumber) / 100, width, height];
  }
  function show() {
    const [left, top, width, height] = area().map((share) => `${share * 100}%`);
    Object.assign(frame.style, { left, top, width, height });
  }
  frame.onpointerdown = (start) => {
    const [left, top, width, height] = area();
    frame.setPointerCapture(start.pointerId);
    frame.onpointermove = ({ clientX, clientY }) => {
      const [x, y] = [
        left + (clientX - start.clientX) / picture.width,
        top + (clientY - start.clientY) / picture.height,
      ];
      if (width < 1) across.valueAsNumber = within(x / (1 - width), 0, 1) * 100;
      if (height < 1) down.valueAsNumber = within(y / (1 - height), 0, 1) * 100;
      show();
    };
  };
  frame.onlostpointercapture = () => {
    frame.onpointermove = null;
  };
  picture.onload = show;
  const sliders = div("columns", labelled("Size", size), labelled("Across", across), labelled("Down", down));
  const remark = make("p", { className: "remark" }, "The crop is saved as a new picture. The original stays as it is.");
  openForm(
    "Crop the picture",
    "Crop",
    [holder, sliders, ticked("In the shape of its box on the card", isShaped), remark],
    () => {
      const [left, top, width, height] = area();
      return submit([left, top, left + width, top + height].map((share) => within(share, 0, 1)));
    },
  );
}
