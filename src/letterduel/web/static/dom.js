// Building elements. Text only ever enters the page as text nodes.

import { linkTo } from "./navigation.js";

const SVG = "http://www.w3.org/2000/svg";

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "href" && /^[/?]/.test(value)) element.setAttribute(name, linkTo(value));
    else if (name === "class") element.setAttribute(name, present([value]).join(" "));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

/** Replace the children. Focus stays on the control with the same `data-focus`, or nearby. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...present(children));
  if (focused && !focused.isConnected) {
    const twin = [...parent.querySelectorAll("[data-focus]")].find(
      (each) => each.dataset.focus === focused.dataset.focus,
    );
    if (!twin) parent.tabIndex = -1;
    (twin ?? parent).focus({ preventScroll: true });
  } else if (focused) focused.focus({ preventScroll: true });
  return parent;
}

export function heading(title, ...aside) {
  const element = h("h1", {}, title);
  document.title = `${element.textContent} · letterduel`;
  return h("div", { class: "heading" }, element, aside.length > 0 && h("p", {}, aside));
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", "data-focus": `${label}`, onclick, ...attributes }, label);

export const linkButton = (label, onclick) => button(label, onclick, { class: "link" });

export const ruled = (...items) => h("ul", { class: "ruled" }, items);

/** For what may be wider than the page. The keyboard can scroll it too. */
export const scroller = (label, content) =>
  h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, content);

export const unseen = (text) => h("span", { class: "unseen" }, text);

export function saveFile(blob, name) {
  h("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/** Somebody's own words, in their language if that is known. */
export const own = (text, lang) => h("bdi", { lang, translate: "no" }, text);

/** A heading that starts with > is for numbers. */
export function table(caption, headings, rows) {
  const kind = (column) => headings[column].startsWith(">") && "number";
  const cell = (tag) => (content, at) => h(tag, { class: kind(at) }, content);
  const line = (row) => h("tr", {}, row.map(cell("td")));
  const top = h("tr", {}, headings.map((text) => text.replace(">", "")).map(cell("th")));
  return scroller(caption, h("table", {}, h("thead", {}, top), h("tbody", {}, rows.map(line))));
}

/** Tell a screen reader. */
export function announce(text) {
  document.getElementById("announcer").replaceChildren(h("p", {}, text));
}

/** A place for errors; `guard` wraps a handler so that its failure shows there, once at a time. */
export function problems() {
  const element = h("p", { class: "problem", role: "alert" });
  let isBusy = false;
  const guard = (handler) => async (event) => {
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    element.textContent = "";
    document.body.classList.add("waiting");
    try {
      await handler(event);
    } catch (error) {
      element.textContent = error.message;
      element.scrollIntoView({ block: "nearest" });
    } finally {
      isBusy = false;
      document.body.classList.remove("waiting");
    }
  };
  return { element, guard };
}
