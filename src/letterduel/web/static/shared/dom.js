// Drawing. A screen is one function from its state to a description, and the document is patched
// to match that after every event. Elements that stay are kept, with their focus and scroll.
// Text only ever enters the page as text nodes.

import { linkTo } from "./address.js";
import { host } from "./host.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Tag>} */
const drawnTags = new WeakMap();
/** @type {WeakMap<Element, Map<string, Element | Text>>} */
const drawnChildren = new WeakMap();
/** @type {() => Content} */
let screen = () => null;
let isDrawing = false;

/** @type {(name: string, attributes?: Attributes, ...children: Content[]) => Tag} */
export const h = (name, attributes = {}, ...children) => ({ name, attributes, children });

/**
 * Each child, by what tells it from the others: its key, or else its place. One that is left out
 * still takes up a place, so that its coming and going disturbs no sibling.
 * @param {Content} content
 * @param {Map<string, Tag | string>} found
 */
export function identified(content, found = new Map(), within = "", place = 0) {
  if (Array.isArray(content))
    for (const [at, each] of content.entries()) identified(each, found, `${within}${place}.`, at);
  else if (content && typeof content === "object") {
    const { key } = content.attributes;
    const identity = `${within}${key === undefined ? place : `=${key}`} ${content.name}`;
    found.set(found.has(identity) ? `${identity} ${place}` : identity, content);
  } else if (content || content === 0) found.set(`${within}${place}`, `${content}`);
  return found;
}

/** @type {(parent: Element, content: Content) => void} */
export function patch(parent, content) {
  const wanted = identified(content);
  const nodes = drawnChildren.get(parent) ?? new Map();
  drawnChildren.set(parent, nodes);
  for (const [identity, node] of nodes) {
    if (wanted.has(identity)) continue;
    nodes.delete(identity);
    node.remove();
  }
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    const node = nodes.get(identity) ?? create(child, parent);
    nodes.set(identity, node);
    if (typeof child !== "string") update(node, child);
    else if (node.data !== child) node.data = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(child: Tag | string, parent: Element) => Element | Text} */
function create(child, parent) {
  if (typeof child === "string") return new Text();
  return document.createElementNS(child.name === "svg" ? SVG : parent.namespaceURI, child.name);
}

/** @type {(element: HTMLElement, tag: Tag) => void} */
function update(element, tag) {
  const last = drawnTags.get(element);
  if (tag === last) return; // a screen may keep a part that is slow to draw
  const [{ attributes, children }, before] = [tag, last?.attributes ?? {}];
  drawnTags.set(element, tag);
  patch(element, children); // first, since a menu's value must be among its options
  for (const name in { ...before, ...attributes }) {
    const isMenus = name === "value" && element.localName === "select";
    if (attributes[name] !== before[name] || isMenus) set(element, name, attributes[name]);
  }
}

/** @type {(element: HTMLElement, name: string, value: unknown) => void} */
function set(element, name, value) {
  const isAbsent = value == null || (value === false && !name.startsWith("aria-"));
  if (name === "key") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
  else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
  else if (name === "value" || name === "checked") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (isAbsent) {
    if (name !== "open") element.removeAttribute(name); // only the user folds a section away
  } else if (name === "class")
    element.setAttribute(name, [value].flat(9).filter(Boolean).join(" "));
  else if (name === "href" && /^[/?]/.test(`${value}`))
    element.setAttribute(name, linkTo(`${value}`));
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : `${value}`);
}

/** @type {WeakSet<Element>} Buttons whose work goes on. Another tap does not start it again. */
const busy = new WeakSet();

/** @this {Element} */
function handle(/** @type {Event} */ event) {
  const handler = drawnTags.get(this)?.attributes[`on${event.type}`];
  if (!(handler instanceof Function) || busy.has(this)) return;
  const outcome = handler(event);
  if (!(outcome instanceof Promise && this.localName === "button")) return thenRedraw(outcome);
  busy.add(this);
  thenRedraw(outcome.finally(() => busy.delete(this)));
}

/** At once, and again when `outcome` settles, if it is a promise. */
export function thenRedraw(/** @type {unknown} */ outcome) {
  redraw();
  if (outcome instanceof Promise) outcome.finally(redraw);
}

/** For a change of state that no handler made. If the focus loses its element, it stays nearby. */
export function redraw() {
  // Removing a field that is being edited makes it report its change.
  if (isDrawing) return queueMicrotask(redraw);
  const around = [];
  for (let each = document.activeElement; each; each = each.parentElement) around.push(each);
  isDrawing = true;
  try {
    patch(document.body, screen());
  } finally {
    isDrawing = false;
  }
  const nearest = around.find((each) => each.isConnected);
  if (nearest !== document.activeElement && nearest !== document.body)
    focus(nearest, { preventScroll: true });
  const top = document.querySelector("h1");
  document.title = [top?.dataset.title ?? top?.textContent, "letterduel"]
    .filter(Boolean)
    .join(" · ");
}

export function drawWith(/** @type {() => Content} */ draw) {
  screen = draw;
  redraw();
}

/** @type {(selector: string) => HTMLElement | null} The element, once the screen is up to date. */
export function drawn(selector) {
  redraw();
  return document.querySelector(selector);
}

/** @type {(element?: Element | null, options?: FocusOptions) => void} Even one that is no control. */
export function focus(element, options) {
  // In somebody's page, the keys are that page's until the visitor turns to the game.
  if (!(element instanceof HTMLElement) || (host.isEmbedded && !document.hasFocus())) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}

/** Tell a screen reader, even what it has just been told. */
export function announce(/** @type {unknown[]} */ ...parts) {
  const textContent = parts.flat().filter(Boolean).join(" ");
  const line = Object.assign(document.createElement("p"), { textContent });
  document.getElementById("announcer")?.replaceChildren(line);
}
