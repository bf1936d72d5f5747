import { h } from "./dom.js";

const SPEAKER = "M4 9.5h3.5l4.5-4v13l-4.5-4h-3.5z";
const STROKES = {
  record: "M5 20v-7M12 20V5M19 20V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11`,
  silence: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  close: "M7 7l10 10M17 7L7 17",
};

/** Its control needs a label. */
export const icon = (/** @type {keyof typeof STROKES} */ name) =>
  h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: STROKES[name] }),
  );
