// A game's words only ever become text nodes, never markup.

/** @type {<T extends Element = HTMLElement>(selector: string, within?: ParentNode) => T} */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {never} */ (found);
}

/** @type {<T extends Element = HTMLElement>(selector: string, within?: ParentNode) => T[]} */
export const findAll = (selector, within = document) => /** @type {never} */ ([...within.querySelectorAll(selector)]);

/** @type {(children: Child[]) => (Node | string)[]} */
export const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @type {<K extends keyof HTMLElementTagNameMap>(
 *   tag: K, properties?: Partial<HTMLElementTagNameMap[K]>, ...children: Child[]
 * ) => HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const div = (className, ...children) => make("div", { className }, ...children);

/** @type {(label: Child, onclick: () => unknown, more?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const button = (label, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, label);

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: Element[]) => SVGElement} */
export function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(problems: {severity: Severity}[]) => string} */
export function worst(problems) {
  return ["error", "warning"].find((severity) => problems.some((problem) => problem.severity === severity)) ?? "";
}

/** @type {WeakMap<object, string>} */
const signatures = new WeakMap();

/**
 * Whether `value` differs from what `element` was last given. An element that is left alone keeps its focus.
 * @type {(element: object, value: unknown) => boolean}
 */
export function isNewTo(element, value) {
  const signature = JSON.stringify(value);
  if (signatures.get(element) === signature) return false;
  signatures.set(element, signature);
  return true;
}

/**
 * Makes these the children. The one that has the focus is never moved, as that would take the focus from it.
 * @type {(holder: Element, children: Element[]) => void}
 */
export function arrange(holder, children) {
  const wanted = new Set(children);
  for (const child of [...holder.children]) if (!wanted.has(child)) child.remove();
  let next = holder.firstElementChild;
  for (const child of children) {
    if (child === next || (child.parentNode === holder && child.contains(document.activeElement))) {
      next = child.nextElementSibling;
    } else {
      holder.insertBefore(child, next);
    }
  }
}

/** @type {(link: HTMLAnchorElement, name: string, whyNot: string) => void} */
export function linkToPdf(link, name, whyNot) {
  if (whyNot) link.removeAttribute("href");
  else link.href = `pdf/${encodeURIComponent(name)}.pdf`;
  link.title = whyNot || `${name}.pdf`;
}

/**
 * A hint's later lines may show how to indent, so they keep their spaces.
 * @type {(hint: string) => HTMLElement}
 */
export function hintOf(hint) {
  const [first, ...rest] = hint.split("\n");
  return make("p", { className: "hint" }, `Hint: ${first}`, rest.length > 0 && make("code", {}, rest.join("\n")));
}

/** @type {(key: string) => Record<string, unknown>} */
export function recalled(key) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "navigate") return {};
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname + key) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * What `describe` gives as the page is left comes back from `recalled` after a reload.
 * @type {(key: string, describe: () => object) => void}
 */
export function remember(key, describe) {
  addEventListener("pagehide", () => sessionStorage.setItem(location.pathname + key, JSON.stringify(describe())));
}
