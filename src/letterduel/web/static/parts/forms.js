// Labelled controls, and reading a form's values.

import { h } from "../dom.js";
import { remembered } from "../memory.js";
import { here } from "../navigation.js";
import { sentence } from "../text.js";
import { locale, number, t } from "../translation.js";

let fields = 0;

export function field(label, control, help) {
  control.id = `field-${++fields}`;
  const about = help !== undefined && h("small", { id: `${control.id}-help` }, help);
  if (about) control.setAttribute("aria-describedby", about.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, about);
}

export const textInput = (name, attributes = {}) =>
  h("input", {
    name,
    type: "text",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    dir: "auto",
    ...attributes,
  });

export const nameInput = (name, attributes) =>
  textInput(name, { maxlength: 32, autocapitalize: "words", ...attributes });

export const titleInput = (name, attributes) =>
  textInput(name, { maxlength: 100, autocapitalize: "sentences", ...attributes });

export const numberInput = (name, min, max, attributes = {}) =>
  h("input", { name, type: "number", inputmode: "numeric", min, max, ...attributes });

export const option = ([value, label], chosen) =>
  h("option", { value, selected: value === chosen }, label);

/** `options` are pairs of a value and a label. */
export const select = (name, options, chosen) =>
  h(
    "select",
    { name },
    options.map((each) => option(each, chosen)),
  );

export const checkbox = (name, label, checked = false) =>
  h("label", { class: "check" }, h("input", { name, type: "checkbox", checked }), label);

export const submit = (label) => h("button", { type: "submit", class: "primary" }, label);

export const row = (...children) => h("div", { class: "row" }, children);

export const actions = (...children) => h("div", { class: "actions" }, children);

export const inlineForm = (onsubmit, ...children) =>
  h("form", { class: "inline", onsubmit }, children);

export const more = (label, ...children) => h("details", {}, h("summary", {}, label), children);

/** One of the catalogue's choices, with its summary below. */
export function choice(label, name, choices, chosen) {
  const control = select(
    name,
    choices.map((each) => [each.name, each.title]),
    chosen,
  );
  const element = field(label, control, "");
  const describe = () => {
    const { summary } = choices.find((each) => each.name === control.value);
    element.querySelector("small").textContent = summary && sentence(summary);
  };
  control.addEventListener("change", describe);
  describe();
  return element;
}

/** A few plain choices, as pairs of a name and a label; the last, More, offers all the rest. */
export function plainChoice(label, name, choices, plain, chosen) {
  const rest = choices.filter((each) => !plain.some(([value]) => value === each.name));
  const labels = new Map([...plain, ["more", t("More…")]]);
  const offered = [...labels].map(([value, title]) => ({
    summary: "",
    ...choices.find((each) => each.name === value),
    name: value,
    title,
  }));
  const [first, second] = [
    choice(label, name, offered, chosen),
    choice(t("Which one"), name, rest),
  ];
  const [few, others] = [first, second].map((each) => each.querySelector("select"));
  const reveal = () => (second.hidden = few.value !== "more");
  few.addEventListener("change", reveal);
  others.addEventListener("change", () => {
    few.value = "more"; // a link or the last game may have asked for one of these
    few.dispatchEvent(new Event("change"));
  });
  reveal();
  return row(first, second);
}

/** `others` are further kinds of words, as pairs. The explorer takes only lists that are yours. */
export function wordsField(catalog, { others = [], ownOnly = false } = {}) {
  const kept = remembered("lists").filter((list) => list.token || !ownOnly);
  const bundled = Object.entries(catalog.list_titles);
  const isWhole = ([name]) => !name.includes("-");
  const group = (label, options) =>
    options.length > 0 &&
    h(
      "optgroup",
      { label },
      options.map((each) => option(each, "american")),
    );
  return field(
    t("Words"),
    h(
      "select",
      { name: "words" },
      group(
        t("Your lists"),
        kept.map((list) => [list.id, `${list.name} (${number(list.words)})`]),
      ),
      group(t("Dictionaries"), bundled.filter(isWhole)),
      group(t("Other"), others),
      group(
        t("Smaller dictionaries"),
        bundled.filter((each) => !isWhole(each)),
      ),
    ),
  );
}

export function languageField({ languages }, none) {
  const sorted = languages.toSorted((a, b) => a.title.localeCompare(b.title, locale));
  return field(
    t("Language"),
    select("language", [["", none], ...sorted.map((each) => [each.name, each.title])]),
  );
}

export const accentsField = () =>
  checkbox("strict_accents", t("Accents count: é is another letter than e"));

export const lengthField = () =>
  field(t("Length"), numberInput("length", 1, 64, { placeholder: t("Any") }));

export const livesField = () =>
  field(t("Lives"), numberInput("lives", 1, 26, { value: 6, required: true }));

export const themeField = (chosen = "gallows") =>
  field(
    t("Theme"),
    select(
      "theme",
      [
        ["gallows", t("Gallows")],
        ["classroom", t("Classroom")],
      ],
      chosen,
    ),
  );

/** Of the controls that are filled in and not hidden. */
export function valuesOf(form) {
  const values = {};
  for (const control of form.querySelectorAll("[name]")) {
    if (control.closest("[hidden]")) continue;
    if (control.type === "checkbox") values[control.name] = control.checked;
    else if (control.value !== "") {
      values[control.name] = control.type === "number" ? Number(control.value) : control.value;
    }
  }
  return values;
}

function isChanged(control) {
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  return control.options ? control.selectedIndex > 0 : control.value !== control.defaultValue;
}

/** As the page first had it, with these values filled in. */
export function restoreAfresh(form, values) {
  form.reset();
  for (const control of form.querySelectorAll("select")) control.dispatchEvent(new Event("change"));
  restore(form, values);
}

export function restore(form, values) {
  for (const control of form.querySelectorAll("[name]")) {
    const value = values?.[control.name];
    const isOffered = !control.options || [...control.options].some((o) => o.value === `${value}`);
    if (value === undefined || !isOffered) continue;
    if (control.type === "checkbox") control.checked = `${value}` === "true";
    else control.value = value;
    control.dispatchEvent(new Event("change"));
    if (isChanged(control)) control.closest("details")?.setAttribute("open", "");
  }
}

export const query = () => Object.fromEntries(new URLSearchParams(here().search));
