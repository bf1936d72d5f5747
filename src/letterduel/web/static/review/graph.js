// The chance of winning, move by move. A choice can only lower it; the answer is luck.

import { h } from "../shared/dom.js";

/**
 * @typedef {{ from: number[], to: number[], kind: "choice" | "mistake" | "luck" | "branch" }} Stretch
 * Its ends are a place among the positions and a chance.
 */

/** @type {(positions: Api.Position[]) => Stretch[]} One whose chance is unknown is passed over. */
export function stretches(positions) {
  /** @type {Stretch[]} */
  const found = [];
  /** @type {number[] | undefined} */
  let from;
  for (const [at, { chance, chosen, verdict }] of positions.entries()) {
    if (chance == null) continue;
    const [to, kind] = [
      [at, chance],
      /** @type {Stretch["kind"]} */ (verdict === "mistake" ? verdict : "choice"),
    ];
    if (from && chosen != null) {
      const made = [at - 0.5, chosen];
      found.push(
        { from, to: made, kind },
        { from: made, to, kind: chance === chosen ? "choice" : "luck" },
      );
    } else if (from) found.push({ from, to, kind });
    from = to;
  }
  return found;
}

/**
 * Each move is a column to press. The lines are stretched to fit, and the dots are not.
 * A `better` move branches off beside the one that is shown.
 * @type {(positions: Api.Position[], shown: number, label: (at: number) => string, show: (at: number) => void, better?: Api.Position) => Tag}
 */
export function graph(positions, shown, label, show, better) {
  const lines = stretches(positions);
  const point = (/** @type {number[]} */ [at, chance]) => `${at + 0.5} ${1 - chance}`;
  const floor = (/** @type {number[]} */ [at]) => point([at, 0]);
  const outline = lines.length > 0 && [
    floor(lines[0].from),
    point(lines[0].from),
    ...lines.map(({ to }) => point(to)),
    floor(lines[lines.length - 1].to),
  ];
  const [before, instead] = [positions[shown - 1]?.chance, better?.chance ?? better?.chosen];
  if (before != null && instead != null)
    lines.push({ from: [shown - 1, before], to: [shown, instead], kind: "branch" });
  const picture = h(
    "svg",
    { viewBox: `0 0 ${positions.length} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    outline && h("polygon", { points: outline.join(" ") }),
    lines.map(({ from, to, kind }) =>
      h("path", { class: kind, d: `M${point(from)}L${point(to)}` }),
    ),
  );
  const columns = positions.map(({ chance, verdict, played }, at) =>
    h(
      "button",
      {
        type: "button",
        class: verdict,
        tabindex: -1,
        "aria-label": label(at),
        "aria-current": at === shown,
        onclick: () => show(at),
      },
      chance != null && h("i", { "--chance": chance }),
      at === shown && instead != null && h("i", { class: "best", "--chance": instead }),
      h("span", { translate: "no" }, played && ([...played].length > 1 ? "…" : played)),
    ),
  );
  return h("div", { class: "chances", dir: "ltr" }, picture, columns);
}
