// The pages' language, and their messages from the same catalogues that the server uses.

import { read } from "./local-store.js";

const fetched = (name) =>
  fetch(new URL(`locales/${name}.json`, import.meta.url)).then((response) => response.json());

/** Each language's own name, by its code. */
export const LOCALES = await fetched("index");

export const locale =
  [read("preference.locale") ?? "", ...navigator.languages]
    .flatMap((tag) => [3, 2, 1].map((parts) => tag.toLowerCase().split("-", parts).join("-")))
    .find((code) => Object.hasOwn(LOCALES, code)) ?? "en";

const { forms, messages } = locale === "en" ? { messages: {} } : await fetched(locale);

export const number = (value) => value.toLocaleString(locale);

/** A text or, if a value is an element, a list of texts and elements. */
function filled(message, values) {
  const written = (value) => (typeof value === "number" ? number(value) : value);
  const parts = message
    .split(/\{(\w+)\}/)
    .map((part, at) => (at % 2 ? written(values[part]) : part));
  return parts.some((part) => part instanceof Node) ? parts : parts.join("");
}

export const t = (message, values = {}) => filled(messages[message]?.[0] ?? message, values);

/** The messages may use {count}. */
export function tn(singular, plural, count, values = {}) {
  const form = forms?.[count < forms.length ? count : 100 + (count % 100)];
  const message = messages[singular]?.[form] ?? (count === 1 ? singular : plural);
  return filled(message, { ...values, count });
}
