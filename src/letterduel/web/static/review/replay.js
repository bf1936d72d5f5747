// One game, or one round, to step through on its own board.

import { ghostLink } from "../explore/links.js";
import { drawing } from "../games/drawings.js";
import { fragmentLine } from "../games/fragment.js";
import { tally } from "../games/scaffold.js";
import { lookUp } from "../shared/definition.js";
import { announce, h } from "../shared/dom.js";
import { button, link, own, small } from "../shared/elements.js";
import { icon } from "../shared/icons.js";
import { board, plainCell, stage, visible } from "../shared/letters.js";
import { sound } from "../shared/sound.js";
import { percent, spoken } from "../shared/text.js";
import { t, tWith } from "../shared/translation.js";
import { graph } from "./graph.js";

const SWIPE = 40;
const VERDICTS = {
  best: t("Good"),
  mistake: t("A mistake"),
  "rare-win": t("Only rare words would have won"),
  lost: t("No better move"),
  unproven: t("Not judged"),
};

/** @type {(game: View, position: Api.Position, key: string) => Content} */
function boardAt(game, { cells, new: inked, missed, lives_left: left, verdict }, key) {
  const { keyboard } = game;
  if (game.game === "ghost") {
    const look = {
      variant: game.variant,
      keyboard,
      newAt: inked[0],
      kind: verdict === "mistake" && "ended",
    };
    return stage(fragmentLine(cells.join(""), look));
  }
  const cell = (/** @type {string} */ char, /** @type {number} */ at) =>
    plainCell(char, inked.includes(at) && "new");
  return [
    h(
      "div",
      { class: "scaffold" },
      drawing(game.theme, game.lives, left ?? 0),
      h("div", { class: "tally" }, tally(left ?? 0, missed, keyboard.language)),
    ),
    stage(board(cells, { cell, key, letters: keyboard.letters, lang: keyboard.language })),
  ];
}

/** @type {(game: View, chance?: number | null) => string | false} 0 and 100 are kept for what is certain. */
function standing(game, chance) {
  if (chance == null) return false;
  if (game.game === "ghost") return [t("Losing"), t("Drawn"), t("Winning")][2 * chance];
  return percent(chance % 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance, 0);
}

/**
 * @param {View} game
 * @param {Api.ReplayView} replay
 * @param {{ rules?: Api.GhostRules | null, retry: (wish: Api.Retry) => Handler }} links
 * @param {number | null} [start] Where the player has got to, in an earlier review of the same game.
 */
export function replayOf(game, replay, { rules, retry }, start = null) {
  const { positions } = replay;
  const { language } = game.keyboard;
  let at = start ?? replay.turning_point ?? 0;
  let isBetterShown = false;
  let touchedAt = 0;

  const shown = () => (isBetterShown && positions[at].better) || positions[at];
  const nameOf = (/** @type {Api.Position} */ { name, played, verdict }) =>
    played
      ? [name && `${name}:`, `${played},`, verdict && VERDICTS[verdict]].filter(Boolean).join(" ")
      : t("The start");

  function show(/** @type {number} */ wanted, isBetter = false) {
    if (!positions[wanted] || (isBetter && !positions[wanted].better)) return;
    [at, isBetterShown, start] = [wanted, isBetter, wanted];
    sound("step");
    announce(`${nameOf(shown())}.`, `${spoken(shown().cells)}.`, shown().text);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => show(at - 1),
    ArrowRight: () => show(at + 1),
    Home: () => show(0),
    End: () => show(positions.length - 1),
    b: () => show(at, !isBetterShown),
  };

  /** @type {Record<string, Handler<any>>} */
  const swipes = {
    onpointerdown: ({ clientX }) => (touchedAt = clientX),
    onpointerup: ({ clientX, pointerType }) =>
      pointerType !== "mouse" &&
      Math.abs(clientX - touchedAt) > SWIPE &&
      show(at + Math.sign(touchedAt - clientX)),
  };

  function moves() {
    const { played, name, verdict, better } = positions[at];
    if (!played) return h("b", {}, t("The start"));
    const move = (/** @type {string} */ text) => h("b", {}, own(visible(text), language));
    const label = [verdict ? VERDICTS[verdict] : name, ": ", move(played)];
    const who = verdict && game.is_shared && small(name);
    if (!better?.played) return [who, h("span", { class: ["chip", verdict] }, label)];
    const instead = tWith("Better: {move}", { move: move(better.played) });
    return [
      who,
      button(label, () => show(at), { class: ["chip", verdict], "aria-pressed": !isBetterShown }),
      button(instead, () => show(at, true), { class: "chip best", "aria-pressed": isBetterShown }),
    ];
  }

  function controls() {
    const { retry: wish, verdict } = shown();
    const label = verdict && !wish?.act ? t("Try this move again") : t("Play on from here");
    /** @type {(name: "back" | "on", label: string, to: number) => Tag} */
    const arrow = (name, label, to) =>
      button(icon(name), () => show(to), { "aria-label": label, "aria-disabled": !positions[to] });
    return h(
      "div",
      { class: "controls", dir: "ltr" },
      arrow("back", t("The move before"), at - 1),
      h(
        "div",
        {},
        wish && button(label, retry(wish), { class: positions[at].better && "primary" }),
      ),
      arrow("on", t("The next move"), at + 1),
    );
  }

  function draw() {
    const position = shown();
    const { chance, chosen, text, fitting, word, explore } = position;
    // The remark gives a guess's chance before it was answered, and the graph's dot that after.
    const figures = [...new Set([chosen, chance].map((each) => standing(game, each)))].filter(
      Boolean,
    );
    return [
      h(
        "div",
        { class: ["board", isBetterShown && "imagined"], ...swipes },
        boardAt(game, position, `${at}${isBetterShown}`),
      ),
      h(
        "section",
        { class: "remark", ...swipes },
        h("div", { class: "moves" }, moves()),
        h("p", {}, at ? text : replay.summary, " ", fitting && small(fitting)),
        lookUp(word ?? null, language),
        rules &&
          explore != null &&
          small(link(ghostLink(rules, explore), t("Explore this position"))),
      ),
      h(
        "div",
        { class: "hand" },
        h(
          "p",
          { class: "legend" },
          small(positions[0].chance != null && replay.graph),
          h("b", { dir: "ltr" }, figures.join(" → ")),
        ),
        graph(
          positions,
          at,
          (each) => nameOf(positions[each]),
          show,
          isBetterShown ? position : undefined,
        ),
        controls(),
      ),
    ];
  }
  return { draw, keys, stepTaken: () => start };
}
