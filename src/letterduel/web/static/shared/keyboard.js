// The language's keys on the screen, and the real keyboard.

import { drawn, h } from "./dom.js";
import { button, linkButton } from "./elements.js";
import { visible } from "./letters.js";
import { prefer, preference } from "./memory.js";
import { listen } from "./navigation.js";
import { t } from "./translation.js";

const LONGEST_ROW = 10;

export const isTyping = (/** @type {{ target: Element }} */ event) =>
  event.target.closest("input, select, textarea");

export function inAlphabeticalRows(/** @type {string[]} */ letters) {
  const size = Math.ceil(letters.length / Math.ceil(letters.length / LONGEST_ROW));
  const rows = [];
  for (let at = 0; at < letters.length; at += size) rows.push(letters.slice(at, at + size));
  return rows;
}

/** @type {(rows: string[][], letter: string, across: number, down: number) => string} */
export function neighbour(rows, letter, across, down) {
  const all = rows.flat();
  if (across) return all[all.indexOf(letter) + across] ?? letter;
  const row = rows.findIndex((each) => each.includes(letter));
  const next = rows[row + down];
  return next?.[rows[row].indexOf(letter)] ?? next?.at(-1) ?? letter;
}

/**
 * @param {Api.Keyboard} keys
 * @param {(letter: string) => unknown} press
 */
export function keyboard({ language, letters, rows, is_right_to_left: isRightToLeft }, press) {
  let isAlphabetical = preference("alphabetical");
  const layout = () =>
    isAlphabetical ? inAlphabeticalRows([...letters]) : rows.map((row) => [...row]);
  /** The one key that Tab stops at. */
  let current = layout()[0]?.[0];

  /** @type {Handler<KeyboardEvent>} */
  function onkeydown(event) {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    if (!(across || down)) return;
    event.preventDefault();
    current = neighbour(layout(), current, isRightToLeft ? -across : across, down);
    drawn(".keyboard [tabindex='0']")?.focus();
  }

  listen(document, "keydown", (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // both make AltGr
    const isKey = [...letters].includes(event.key) || /^[\p{L}\p{M}]$/u.test(event.key);
    if (!isKey || event.key === " " || isShortcut) return;
    if (event.isComposing || event.repeat || isTyping(event)) return;
    event.preventDefault();
    press(event.key);
  });

  return {
    /** @type {(isActive: boolean, hits?: Map<string, boolean>) => Tag} */
    draw(isActive, hits = new Map()) {
      const key = (/** @type {string} */ letter) => {
        const [isUsed, isHit] = [hits.has(letter), hits.get(letter)];
        const isOff = isUsed || !isActive;
        return button(visible(letter), () => isOff || press(letter), {
          class: isUsed && (isHit ? "hit" : "miss"),
          lang: language,
          tabindex: letter === current ? 0 : -1,
          onfocus: () => (current = letter),
          "aria-label": isUsed ? `${letter}, ${isHit ? t("hit") : t("miss")}` : null,
          "aria-disabled": isOff,
        });
      };
      const attributes = {
        class: ["keyboard", !isActive && "resting"],
        role: "toolbar",
        "aria-label": t("Letters"),
        dir: isRightToLeft ? "rtl" : "ltr",
        "--keys": Math.max(...layout().map((row) => row.length), 7),
        "--rows": layout().length,
        onkeydown,
      };
      const lines = layout().map((row) => h("div", {}, row.map(key)));
      return h("div", attributes, lines);
    },

    switcher() {
      const rearrange = () => prefer("alphabetical", (isAlphabetical = !isAlphabetical));
      const label = isAlphabetical ? t("Keyboard order") : t("Alphabetical order");
      return (
        language && rows.join("") !== letters && linkButton(label, rearrange, { key: "order" })
      );
    },
  };
}
