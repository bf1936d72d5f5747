// The lives that are left, as a picture.

import { h } from "../shared/dom.js";

const FRAME = [
  "M12 151q44-3 70-1t46-1",
  "M36 149q-2-66 1-134",
  "M27 17q40-4 80-1M37 42l25-26",
  "M100 16q1 10 0 21",
];
const FIGURE = [
  "M100 37c-17 0-18 27-1 27s20-26 0-28",
  "M100 64q2 20-1 40",
  "M100 72q-9 8-17 21",
  "M101 72q10 9 16 21",
  "M99 104q-6 14-14 28",
  "M99 104q9 13 14 28",
];

/** @type {(lives: number, left: number) => Tag[]} */
function gallows(lives, left) {
  const strokes = [...FRAME, ...FIGURE];
  const given = Math.max(0, strokes.length - Math.max(lives, FIGURE.length));
  const drawn = given + Math.floor(((lives - left) * (strokes.length - given)) / lives);
  return strokes.map((d, at) => {
    const kinds = ["stroke", at >= FRAME.length && "figure", at < drawn && "drawn"];
    return h("path", { d, pathLength: 1, class: kinds });
  });
}

/** @type {(lives: number, left: number) => Content} */
function classroom(lives, left) {
  const ry = Math.min(17, 44 / Math.sqrt(lives));
  const balloons = Array.from({ length: lives }, (_, at) => {
    // A sunflower's spiral packs any number evenly.
    const [reach, angle] = [46 * Math.sqrt((at + 0.5) / lives), at * 2.4];
    const [cx, cy] = [70 + reach * Math.cos(angle) * 1.1, 60 + reach * Math.sin(angle) * 0.85];
    const popped = at >= left && "popped";
    const kinds = ["balloon", at % 2 === 1 && "other", popped];
    return {
      string: h("path", { class: ["string", popped], d: `M${cx} ${cy + ry}Q${cx} 110 70 132` }),
      skin: h("ellipse", { class: kinds, cx, cy, rx: ry * 0.86, ry }),
    };
  });
  const basket = h("path", { class: "basket", d: "M58 132h24l-3 19H61zM60 141h21" });
  return [balloons.map((each) => each.string), balloons.map((each) => each.skin), basket];
}

/** @type {(theme: string, lives: number, left: number) => Tag} */
export const drawing = (theme, lives, left) =>
  h(
    "svg",
    { class: ["drawing", theme], viewBox: "0 0 140 160", "aria-hidden": true },
    (theme === "classroom" ? classroom : gallows)(lives, left),
  );
