import { locale, t, tn } from "./translation.js";

/** @type {(text: string) => string} */
export const capitalised = (text) => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());

/** @type {(text: string) => string} */
export const sentence = (text) => capitalised(text).replace(/(?<![.?!])$/, ".");

/** @type {(count: number) => string} */
export const wordCount = (count) => tn("{count} word", "{count} words", count);

/** @type {(count: number) => string} */
export const lifeCount = (count) => tn("{count} life", "{count} lives", count);

/** @type {(number: number, total: number) => string} */
export const outOf = (number, total) => t("{number} of {total}", { number, total });

/** @type {(share: number, digits?: number) => string} */
export const percent = (share, digits = 1) =>
  share.toLocaleString(locale, { style: "percent", minimumFractionDigits: digits });

/** @type {(pattern: Iterable<string>) => string} Such as "c, blank, t". */
export const spoken = (pattern) =>
  [...pattern].map((char) => ({ _: t("blank"), " ": t("space") })[char] ?? char).join(", ");

/** @type {(fragment: string) => string} */
export const spelled = (fragment) => [...fragment].join(", ");

/** @type {(text: string) => "rtl" | "ltr"} */
export const directionOf = (text) =>
  /[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(text) ? "rtl" : "ltr";
