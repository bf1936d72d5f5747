// Labelled controls. A form holds what has been typed and chosen, and its controls only show it.

import { h } from "./dom.js";
import { more } from "./elements.js";
import { LONGEST_NAME, LONGEST_TITLE } from "./limits.js";

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {string | number | boolean} value "" if it is empty.
 * @property {string | number | boolean} usual Its value until it is given another.
 * @property {boolean} isShown
 * @property {boolean} [isOutOfRange]
 * @property {string[]} [offered]
 *
 * @typedef {Attributes & { help?: string, usual?: string | number }} FieldOptions
 * @typedef {Choice | { group: string, choices: Choice[] }} MenuItem
 */

export const NAME = { maxlength: LONGEST_NAME, autocapitalize: "words" };
export const TITLE = { maxlength: LONGEST_TITLE, autocapitalize: "sentences" };
const TYPED = { autocomplete: "off", autocapitalize: "none", spellcheck: "false", dir: "auto" };
let forms = 0;

export const textInput = (/** @type {Attributes} */ attributes) =>
  h("input", { type: "text", ...TYPED, ...attributes });

/** @type {(label: string, control: Tag, help?: string) => Tag} The control needs an id. */
export function field(label, { name, attributes, children }, help) {
  const about = help !== undefined && `${attributes.id}-help`;
  return h(
    "div",
    { class: "field" },
    h("label", { for: attributes.id }, label),
    h(name, { ...attributes, "aria-describedby": about || null }, children),
    about && h("small", { id: about }, help),
  );
}

/** @type {(item: MenuItem) => Content} */
export const option = (item) =>
  Array.isArray(item)
    ? h("option", { value: item[0] }, item[1])
    : item.choices.length > 0 && h("optgroup", { label: item.group }, item.choices.map(option));

/** @type {(label: string, kind?: string) => Tag} */
export const submit = (label, kind = "primary") =>
  h("button", { type: "submit", class: kind }, label);

/** @type {(onsubmit: Handler, ...children: Content[]) => Tag} */
export const inlineForm = (onsubmit, ...children) =>
  h("form", { class: "inline", onsubmit }, children);

/** @template [Values=Record<string, any>] */
export class Form {
  #id = `form-${++forms}`;
  #fields;
  /** @type {[string, Control][]} */
  #controls = [];
  #isShown = true;

  /**
   * @param {(form: Form<any>) => Content} fields
   * @param {Record<string, any> | null} given By name, as typed or as a link says it.
   */
  constructor(fields, given = {}) {
    this.#fields = fields;
    this.given = { ...given };
  }

  draw() {
    this.#controls = [];
    return this.#fields(this);
  }

  /** By name. Of two with one name, the last that is shown. */
  get controls() {
    this.draw();
    return new Map(this.#controls.toSorted(([, a], [, b]) => +a.isShown - +b.isShown));
  }

  /** Of the controls that are shown and filled in. */
  get values() {
    const filled = [...this.controls].filter(([, each]) => each.isShown && each.value !== "");
    return /** @type {Values} */ (
      Object.fromEntries(filled.map(([name, { value }]) => [name, value]))
    );
  }

  /** While the fields are drawn, the value of a control further up. */
  valueAbove(/** @type {string} */ name) {
    return this.#controls.findLast(([each]) => each === name)?.[1].value;
  }

  /** @type {(isShown: unknown, fields: () => Content) => Content} Hidden ones have no values. */
  when(isShown, fields) {
    const isAroundShown = this.#isShown;
    this.#isShown &&= Boolean(isShown);
    const content = fields();
    this.#isShown = isAroundShown;
    return Boolean(isShown) && content;
  }

  /** @type {(label: string, fields: () => Content) => Tag} Folded, unless a value is unusual. */
  more(label, fields) {
    const first = this.#controls.length;
    const content = fields();
    const within = this.#controls.slice(first).map(([, control]) => control);
    const open = within.some(({ isShown, value, usual }) => isShown && value !== usual);
    return more(label, content, { open });
  }

  /** @type {(name: string, label: string, options?: FieldOptions) => Tag} `rows` makes it a box. */
  text(name, label, { help, usual = "", ...attributes } = {}) {
    const value = `${this.given[name] ?? usual}`;
    const all = { ...this.#bound(name, { label, value, usual }), value, ...attributes };
    return field(
      label,
      attributes.rows ? h("textarea", { ...TYPED, ...all }) : textInput(all),
      help,
    );
  }

  /** @type {(name: string, label: string, min: number, max: number, options?: FieldOptions) => Tag} */
  number(name, label, min, max, { help, usual = "", ...attributes } = {}) {
    const typed = `${this.given[name] ?? usual}`;
    const value = typed.trim() && Number.isFinite(+typed) ? +typed : "";
    const isOutOfRange = value !== "" && !(Number.isInteger(value) && min <= value && value <= max);
    const bound = this.#bound(name, { label, value, usual, isOutOfRange });
    const shape = {
      type: "number",
      inputmode: "numeric",
      min,
      max,
      value: value === "" ? "" : typed,
    };
    return field(label, h("input", { ...bound, ...shape, ...attributes }), help);
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {MenuItem[]} items
   * @param {{ usual?: string, describe?: (value: string) => string }} options
   */
  select(name, label, items, { usual, describe } = {}) {
    const choices = items.flatMap((item) => (Array.isArray(item) ? [item] : item.choices));
    const offered = choices.map(([value]) => value);
    usual = offered.find((each) => each === usual) ?? offered[0];
    const value = offered.find((each) => each === `${this.given[name]}`) ?? usual;
    const bound = this.#bound(name, { label, value, usual, offered });
    return field(label, h("select", { ...bound, value }, items.map(option)), describe?.(value));
  }

  /** @type {(name: string, label: string, usual?: boolean) => Tag} */
  checkbox(name, label, usual = false) {
    const checked = `${this.given[name] ?? usual}` === "true";
    const bound = this.#bound(name, { label, value: checked, usual });
    const box = h("input", { ...bound, type: "checkbox", checked });
    return h("label", { class: "check" }, box, label);
  }

  /** @type {(name: string, control: Omit<Control, "isShown">) => Attributes} */
  #bound(name, control) {
    const number = this.#controls.push([name, { ...control, isShown: this.#isShown }]);
    /** @type {Handler} */
    const oninput = ({ target }) =>
      (this.given[name] = target.type === "checkbox" ? target.checked : target.value);
    return { id: `${this.#id}-${number}`, name, oninput };
  }
}
