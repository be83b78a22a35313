// Style sheets that only the editor needs.

import { make } from "../dom.js";

/** @type {(name: string) => Promise<unknown>} */
export function addStyles(name) {
  if (document.querySelector(`link[href="static/${name}"]`)) return Promise.resolve();
  return new Promise((onload) =>
    document.head.append(make("link", { rel: "stylesheet", href: `static/${name}`, onload })),
  );
}
