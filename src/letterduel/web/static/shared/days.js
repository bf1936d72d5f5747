// Days are written as in 2027-01-31, and go by the player's own clock.

import { every, listen } from "./navigation.js";
import { locale } from "./translation.js";

export function dayOf(moment = new Date()) {
  const local = new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset());
  return local.toISOString().slice(0, 10);
}

/** @type {(day: string, days: number) => string} */
export const daysBefore = (day, days) =>
  new Date(Date.parse(day) - days * 86_400_000).toISOString().slice(0, 10);

/** @type {(day: string) => string} Such as "Dec 26, 2026". */
export const dateOf = (day) =>
  new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });

/** @type {(time: number | string) => string} */
export const momentOf = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** Also when the page comes back into view, for a sleeping phone runs no timers. */
export function onNewDay(/** @type {() => unknown} */ handler) {
  let day = dayOf();
  const check = () => day !== dayOf() && ((day = dayOf()), handler());
  every(10_000, check);
  listen(document, "visibilitychange", check);
}
