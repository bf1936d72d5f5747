// Everything that is not on the first page.

import { start } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { heading, link, linkButton } from "../shared/elements.js";
import { host } from "../shared/host.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { ways } from "../shared/ways.js";
import { GHOST, GUIDED_GHOST, WORDS } from "./first-game.js";

/**
 * Each way is a path, or a game that starts at once, and may name a game for its emblem.
 * @type {[string, [string, string, string | import("../shared/api.js").Setup, string?][]][]}
 */
const SECTIONS = [
  [
    t("Hangman"),
    [
      [
        t("Cheating Hangman"),
        t("It changes its word as you guess, and owns up."),
        { game: "hangman", words: WORDS, executioner: "cheating" },
        "cheating",
      ],
      [
        t("Suicide Hangman"),
        t("Try to miss. It is harder than it sounds."),
        { game: "hangman", words: WORDS, executioner: "suicide" },
        "suicide",
      ],
      [t("Think of a word"), t("The computer guesses it."), "/hangman?role=head", "head"],
      [
        t("{game} options", { game: t("Hangman") }),
        t("Choose the words, the opponent and the rules."),
        "/hangman",
      ],
    ],
  ],
  [
    t("Ghost"),
    [
      [t("Learn Ghost"), t("A first round with a guide at your side."), GUIDED_GHOST, "ghost"],
      [
        t("Superghost"),
        t("Add letters at either end."),
        { ...GHOST, variant: "superghost" },
        "superghost",
      ],
      [t("Xghost"), t("Insert a letter anywhere."), { ...GHOST, variant: "xghost" }, "xghost"],
      [t("Spook"), t("The letters may be in any order."), { ...GHOST, variant: "spook" }, "spook"],
      [
        t("German Ghost"),
        t("Every word is two nouns joined."),
        { ...GHOST, familiar: false, words: "german-common-nouns", compounds: "2" },
        "compounds",
      ],
      [
        t("{game} options", { game: t("Ghost") }),
        t("Choose the words, the opponent and the rules."),
        "/ghost",
      ],
    ],
  ],
  [
    t("Practice"),
    [
      [t("Puzzles and drills"), t("Find the one move that wins."), "/practice"],
      [t("Earlier days"), t("The daily games that you missed."), "/daily"],
      [t("The explorer"), t("See who wins from any position."), "/explore/ghost"],
    ],
  ],
  [
    t("With others"),
    [
      [t("With friends"), t(host.sentences.friends), "/friends"],
      [t("Your own list"), t("Bring a spreadsheet, and share it with a class."), "/lists"],
    ],
  ],
];

/** @type {Opener} */
export function open() {
  const problem = new Problem();
  /** @type {(name: string, way: string | import("../shared/api.js").Setup) => Tag} */
  const control = (name, way) =>
    typeof way === "string"
      ? link(way, name)
      : linkButton(
          name,
          problem.guard(() => start(way)),
        );
  const draw = () => [
    heading(t("More ways to play")),
    problem.draw(),
    SECTIONS.map(([title, all]) => [
      h("h2", {}, title),
      ways(all.map(([name, about, way, game]) => ({ control: control(name, way), about, game }))),
    ]),
  ];
  return { draw, kind: "menu" };
}
