// The one sign that the page is being kept waiting, and the way to stop that.

import { h, redraw } from "./dom.js";
import { button } from "./elements.js";
import { leaving } from "./navigation.js";
import { t } from "./translation.js";

const MILLISECONDS_UNNOTICED = 400;

/**
 * Its `upload` is the share of a file that has been sent.
 * @typedef {{ label?: string, upload?: number, stop?: () => void }} Work
 */

/** @type {Set<Work>} */
const awaited = new Set();
let [isShown, clock] = [false, 0];

/** What `call` throws when the user has pressed Stop. */
export class Stopped extends Error {
  message = t("Stopped.");
}

function update() {
  const wasShown = isShown;
  if (awaited.size === 0) {
    clearTimeout(clock);
    [isShown, clock] = [false, 0];
  }
  if (wasShown) redraw();
}

/** @type {<T>(promise: Promise<T>, work?: Work) => Promise<T>} Until it settles, or its page is left. */
export function showWait(promise, work = {}) {
  const page = leaving();
  function end() {
    page.removeEventListener("abort", end);
    // A moment later, so that steps which follow each other are one wait.
    setTimeout(() => (awaited.delete(work), update()));
  }
  page.addEventListener("abort", end);
  awaited.add(work);
  clock ||= setTimeout(() => ((isShown = true), update()), MILLISECONDS_UNNOTICED);
  if (isShown) setTimeout(update);
  return promise.finally(end);
}

/** It floats, wherever the page is scrolled to. */
export function waitingSign() {
  const all = isShown ? [...awaited] : [];
  const { label = t("One moment…"), upload = 1 } = all.findLast((work) => work.label) ?? {};
  const text = upload < 1 ? t("Sending the file…") : label;
  const stop = () => [...awaited].map((work) => work.stop?.());
  const sign = h(
    "div",
    { class: "working" },
    h(
      "label",
      {},
      h("i", {}, text),
      h("progress", { key: upload < 1, ...(upload < 1 && { value: upload }) }),
    ),
    all.some((work) => work.stop) && button(t("Stop"), stop, { class: "primary" }),
  );
  return h("div", { "aria-live": "polite" }, all.length > 0 && sign);
}
