// The small pieces that every page is made of.

import { h } from "./dom.js";

/** @typedef {(...children: Content[]) => Tag} Container */

/** @type {(title: Content, ...aside: Content[]) => Tag} */
export const heading = (title, ...aside) =>
  h("div", { class: "heading" }, h("h1", {}, title), aside.length > 0 && h("p", {}, aside));

/**
 * With another text it is another button, so that the focus never passes to a different deed.
 * @type {(label: Content, onclick: Handler, attributes?: Attributes) => Tag}
 */
export function button(label, onclick, attributes) {
  const key = typeof label === "string" ? label : undefined;
  return h("button", { type: "button", key, onclick, ...attributes }, label);
}

/** @type {typeof button} */
export const linkButton = (label, onclick, attributes) =>
  button(label, onclick, { class: "link", ...attributes });

/** @type {(href: string, label: Content, kind?: string) => Tag} */
export const link = (href, label, kind) => h("a", { href, class: kind }, label);

/** @type {Container} */
export const ruled = (...items) => h("ul", { class: "ruled" }, items);

/** @type {(name: Content, about: Content) => Tag} A line of a ruled list. */
export const entry = (name, about) => h("li", {}, name, h("span", {}, about));

/** @type {Container} */
export const row = (...children) => h("div", { class: "row" }, children);

/** @type {Container} */
export const actions = (...children) => h("div", { class: "actions" }, children);

/** @type {Container} */
export const note = (...children) => h("section", { class: "note" }, children);

/** @type {Container} */
export const small = (...children) => h("small", {}, children);

/** @type {Container} For screen readers alone. */
export const unseen = (...children) => h("span", { class: "unseen" }, children);

/** @type {(label: string, content: Content, attributes?: Attributes) => Tag} */
export const more = (label, content, attributes) =>
  h("details", attributes, h("summary", {}, label), content);

/** @type {(text: Content, lang?: string | null) => Tag} Somebody's own words. */
export const own = (text, lang) => h("bdi", { lang, translate: "no" }, text);

/**
 * For what may be wider than the page. The keyboard can scroll it too.
 * @type {(label: string, content: Content, kind?: string) => Tag}
 */
export const scroller = (label, content, kind) =>
  h("div", { class: ["scroller", kind], tabindex: 0, role: "group", "aria-label": label }, content);

/**
 * A heading that starts with > is for numbers.
 * @type {(caption: string, headings: string[], rows: Content[][]) => Tag}
 */
export function table(caption, headings, rows) {
  /** @type {(name: string, cells: Content[]) => Tag} */
  const line = (name, cells) =>
    h(
      "tr",
      {},
      cells.map((cell, at) => h(name, { class: headings[at].startsWith(">") && "number" }, cell)),
    );
  const top = headings.map((text) => text.replace(">", ""));
  const body = rows.map((cells) => line("td", cells));
  return scroller(caption, h("table", {}, h("thead", {}, line("th", top)), h("tbody", {}, body)));
}

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
