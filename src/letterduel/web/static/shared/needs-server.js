// What the static site cannot do, and how to get it.

import { h } from "./dom.js";
import { host } from "./host.js";
import { tWith } from "./translation.js";

/** Nothing, where there is a server. */
export function needsServer(/** @type {string} */ what) {
  if (host.isShared) return null;
  const href = host.source || null;
  const program = h(href ? "a" : "span", { href, translate: "no" }, "letterduel");
  const command = h("code", { translate: "no" }, "make serve");
  const advice = tWith(
    "Any computer with Python can be one: get the free program {program}, and run {command} in its folder.",
    { program, command },
  );
  return h("p", { class: "doubt" }, what, " ", advice);
}
