// A line at the edge of the window while the engine loads. It outlives the pages.

import { h, patch } from "../shared/dom.js";
import { t } from "../shared/translation.js";

const SHARE_OF_FETCHING = 0.8; // the rest is starting it
const place = document.body.appendChild(document.createElement("aside"));

/** Null takes it away. */
export function showProgress(/** @type {number | null} */ share) {
  const bar = share !== null && h("progress", { value: share * SHARE_OF_FETCHING });
  patch(place, bar && h("label", { class: "loading" }, t("Getting the game ready…"), bar));
}
