// What a move feels like. Nothing waits for it.

import { drawn } from "./dom.js";
import { sound } from "./sound.js";

const SCRAPS = 44;

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function shake() {
  const translate = [0, -9, 8, -6, 4, 0].map((pixels) => `${pixels}px`);
  drawn(".stage")?.animate({ translate }, { duration: 360, easing: "ease-out" });
}

/** The letters fly up from the board, and flutter down. */
function confetti(/** @type {string[]} */ letters) {
  const { top = 0, height = 0 } = drawn(".stage")?.getBoundingClientRect() ?? {};
  const sky = Object.assign(document.createElement("div"), { className: "confetti" });
  sky.setAttribute("aria-hidden", "true");
  sky.translate = false;
  const flights = Array.from({ length: SCRAPS }, (_, at) => {
    const scrap = sky.appendChild(document.createElement("span"));
    scrap.textContent = letters[at % letters.length];
    scrap.style.top = `${top + height / 2}px`;
    const [across, up, spin] = [Math.random() - 0.5, Math.random(), Math.random() - 0.5];
    const reach = across * Math.min(innerWidth, 800);
    const path = [
      { translate: "0 0", scale: 0.3, opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
      {
        translate: `${0.8 * reach}px ${-60 - up * top}px`,
        scale: 1,
        offset: 0.3,
        easing: "ease-in",
      },
      { translate: `${1.2 * reach}px 55vh`, rotate: `${spin * 900}deg`, opacity: 0 },
    ];
    return scrap.animate(path, { duration: 1500 + 900 * Math.random(), delay: 250 }).finished;
  });
  document.body.append(sky);
  Promise.allSettled(flights).then(() => sky.remove());
}

/** @type {(happening: import("./sound.js").Happening, word?: Iterable<string>) => void} */
export function feel(happening, word = "") {
  sound(happening);
  if (isCalm()) return;
  if (happening === "miss" || happening === "loss") shake();
  if (happening === "win") confetti([...word, "✦"].filter((letter) => /[^\s_]/.test(letter)));
}
