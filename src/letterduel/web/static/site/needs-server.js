// What the static site cannot do, and how to get it.

import { h } from "../shared/dom.js";
import { tWith } from "../shared/translation.js";

export function needsServer(/** @type {string} */ what) {
  const href = document.documentElement.dataset.site || null;
  const program = h(href ? "a" : "span", { href, translate: "no" }, "letterduel");
  const command = h("code", { translate: "no" }, "make serve");
  const advice = tWith(
    "Any computer with Python can be one: get the free program {program}, and run {command} in its folder.",
    { program, command },
  );
  return h("p", { class: "doubt" }, what, " ", advice);
}
