// A game's words only ever become text nodes, never markup.

export const find = (selector, within = document) => within.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function worst(problems) {
  return ["error", "warning"].find((severity) => problems.some((problem) => problem.severity === severity)) ?? "";
}

/** Whether `value` differs from what `element` was last given. An element that is left alone keeps its focus. */
export function isNewTo(element, value) {
  const signature = JSON.stringify(value);
  if (element.signature === signature) return false;
  element.signature = signature;
  return true;
}

export function linkToPdf(link, name, isPrintable) {
  if (isPrintable) link.href = `/pdf/${encodeURIComponent(name)}.pdf`;
  else link.removeAttribute("href");
  link.title = isPrintable ? `${name}.pdf` : "There is no PDF while the game has errors";
}
