// The pages' language, and their messages from the same catalogues that the server uses.

import { host } from "./host.js";
import { read } from "./local-store.js";

const fetched = (/** @type {string} */ name) =>
  host.fetchJson(new URL(`../locales/${name}`, import.meta.url).href);

/** @type {Record<string, string>} Each language's own name, by its code. */
export const LOCALES = await fetched("index");

/** @type {string} */
export const locale =
  [read("preference.locale") ?? "", ...navigator.languages]
    .flatMap((tag) => [3, 2, 1].map((parts) => tag.toLowerCase().split("-", parts).join("-")))
    .find((code) => Object.hasOwn(LOCALES, code)) ?? "en";

/** @type {{ forms: number[], messages: Record<string, string[]> }} */
const { forms, messages } = locale === "en" ? { forms: [], messages: {} } : await fetched(locale);

export const number = (/** @type {number} */ value) => value.toLocaleString(locale);

/** @type {(message: string, values: Record<string, Content>) => Content[]} */
const filled = (message, values) =>
  message
    .split(/\{(\w+)\}/)
    .map((part, at) => (at % 2 ? values[part] : part))
    .map((part) => (typeof part === "number" ? number(part) : part));

/** @type {typeof filled} As `t`, with elements among the values. */
export const tWith = (message, values) => filled(messages[message]?.[0] ?? message, values);

/** @typedef {Record<string, string | number | null>} Values */

/** @type {(message: string, values?: Values) => string} */
export const t = (message, values = {}) => tWith(message, values).join("");

/**
 * The messages may use {count}.
 * @type {(singular: string, plural: string, count: number, values?: Values) => string}
 */
export function tn(singular, plural, count, values) {
  const form = forms[count < forms.length ? count : 100 + (count % 100)];
  const message = messages[singular]?.[form] ?? (count === 1 ? singular : plural);
  return filled(message, { ...values, count }).join("");
}
