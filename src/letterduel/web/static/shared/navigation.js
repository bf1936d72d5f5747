// Going from page to page, and what ends when a page is left.

import { goUnseen, here, linkTo } from "./address.js";
import { thenRedraw } from "./dom.js";
import { host } from "./host.js";
import { sentence } from "./text.js";
import { t } from "./translation.js";

export const UNREACHABLE = t(
  "a part of the game could not be fetched; go online, and load the page again",
);

let visit = new AbortController();
let shown = here();
let previous = document.referrer;
/** @type {() => Promise<void>} */
let showPage;
/** @type {{ onQuery?: () => unknown, mayLeave?: () => boolean }} */
let wishes = {};
/** @type {(value?: unknown) => void} */
let noteShown;

/** Resolves when the first page has been painted. */
export const firstPaint = new Promise((resolve) => (noteShown = resolve));

export const notePageDrawn = () => requestAnimationFrame(() => setTimeout(noteShown));

export const cameFrom = () => previous;

/** It is aborted when the page on show is left. */
export const leaving = () => visit.signal;

/**
 * Until the page is left. The screen is drawn again after each event.
 * @template {string} Type
 * @param {EventTarget} target
 * @param {Type} type
 * @param {Handler<Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event>} handler
 */
export function listen(target, type, handler) {
  const hear = (/** @type {any} */ event) => thenRedraw(handler(event));
  target.addEventListener(type, hear, { signal: leaving() });
}

/** @type {(milliseconds: number, handler: () => unknown) => void} As `listen`. */
export function every(milliseconds, handler) {
  const timer = setInterval(() => thenRedraw(handler()), milliseconds);
  leaving().addEventListener("abort", () => clearInterval(timer));
}

/** @type {<T>(promise: Promise<T>) => Promise<T>} It never settles once its page has been left. */
export function whileHere(promise) {
  const signal = leaving();
  return promise.finally(() => signal.aborted && new Promise(() => {}));
}

/** @type {<T>(importing: Promise<T>) => Promise<T>} It fails offline, and after an update. */
export const fetched = (importing) =>
  whileHere(
    importing.catch((cause) => {
      throw cause instanceof TypeError ? new Error(sentence(UNREACHABLE), { cause }) : cause;
    }),
  );

/** @type {(path: string | URL, how?: "replaceState" | "pushState") => void} The page stays. */
export function setAddress(path, how = "replaceState") {
  history[how](null, "", linkTo(path));
  shown = here();
}

/**
 * It never resolves, so that the button which led here stays busy until the page has gone.
 * @type {(path: string, how?: "assign" | "replace") => Promise<never>}
 */
export function leaveFor(path, how = "assign") {
  if (host.isEmbedded) {
    goUnseen(path);
    showAgain();
  } else location[how](linkTo(path));
  return new Promise(() => {});
}

/** Show what the address names, afresh, in this document. */
export function showAgain() {
  visit.abort();
  visit = new AbortController();
  wishes = {};
  previous = shown.pathname;
  shown = here();
  return showPage();
}

/** For a page that follows the browser's Back and Forward through its own queries. */
export function followQuery(/** @type {() => unknown} */ handler) {
  wishes.onQuery = handler;
}

/** @type {(isUnsaved: () => boolean, question: string) => void} */
export function askBeforeLeaving(isUnsaved, question) {
  listen(window, "beforeunload", (event) => isUnsaved() && event.preventDefault());
  wishes.mayLeave = () => !isUnsaved() || confirm(question);
}

function follow() {
  if (wishes.onQuery && here().pathname === shown.pathname) return thenRedraw(wishes.onQuery());
  if (wishes.mayLeave?.() === false) return setAddress(shown, "pushState");
  const { scroll = 0 } = history.state ?? {};
  showAgain().then(() => scrollTo(0, scroll));
}

export function navigate(/** @type {typeof showPage} */ show) {
  showPage = show;
  addEventListener("popstate", follow);
  // A page that comes back from the browser's cache would show games and lists as they were.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("click", () => scrollY && history.replaceState({ scroll: scrollY }, ""), true);
  show();
}
