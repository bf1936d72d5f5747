import { WORDS } from "../games/first-game.js";
import { catalog } from "../shared/api.js";
import { announce, drawn, h } from "../shared/dom.js";
import { actions, linkButton, own, row, small, table } from "../shared/elements.js";
import { livesField, wordsField } from "../shared/fields.js";
import { Form, submit } from "../shared/forms.js";
import { board, smallBoard, stage } from "../shared/letters.js";
import { LONGEST_TEXT } from "../shared/limits.js";
import { lifeCount, percent } from "../shared/text.js";
import { number, t } from "../shared/translation.js";
import { explorerHeading, settingsFold, wordsTitle } from "./heading.js";
import { isValid, linked } from "./links.js";
import { inStages, Panel, USUAL_STAGES } from "./panel.js";

const BLANKS = t("Write each blank as _ or -.");

/** @typedef {(family: Api.BoardFamily) => void} GoTo */

/** @type {(each: Api.RankedLetter, found: Api.BoardStudy, goTo: GoTo) => Content[]} */
function letterRow(each, found, goTo) {
  const answers = each.answers.map((family) => {
    const label = [smallBoard(family.pattern), ` (${number(family.words)})`];
    return h(
      "li",
      {},
      linkButton(label, () => goTo(family)),
    );
  });
  const share = each.chance === null ? "…" : percent(each.chance);
  const key = `${found.pattern} ${found.missed} ${each.letter}`;
  return [
    h(
      "details",
      { class: "answers", "aria-label": each.letter, key },
      h("summary", {}, h("b", {}, each.letter)),
      h("ul", {}, answers),
    ),
    percent(each.words / found.candidates, 0),
    [
      each.proven === false ? t("at least {share}", { share }) : share,
      h("span", { class: "bar", "--share": each.chance ?? 0 }),
    ],
  ];
}

/** @type {(found: Api.BoardStudy, isBusy: boolean) => Content} */
const verdict = (found, isBusy) => [
  stage(board(found.pattern)),
  // The likeliest letter may not be the best, so it is not named while the best is awaited.
  h(
    "p",
    { class: "verdict" },
    isBusy && found.letters[0]?.chance === null ? t("Thinking…") : found.advice,
  ),
  h("p", { class: "advice" }, found.why, " ", found.summary),
];

/** @type {(found: Api.BoardStudy, goTo: GoTo) => Content} */
function details(found, goTo) {
  const { candidates, letters, words } = found;
  return [
    letters.length > 0 &&
      found.lives_left > 0 && [
        table(
          t("Letters"),
          [t("Letter"), `>${t("Chance of a hit")}`, `>${t("Chance to win")}`],
          letters.map((each) => letterRow(each, found, goTo)),
        ),
        small(
          t(
            "The chances are for a player who goes on as well as can be, when each word that fits is as likely as any other. Open a letter to see where it could land, and in how many words.",
          ),
        ),
      ],
    words.length > 0 && [
      h(
        "h2",
        {},
        candidates > words.length
          ? t("The {count} commonest words that fit", { count: words.length })
          : t("The words that fit"),
      ),
      h(
        "ul",
        { class: "columns" },
        words.map((word) => h("li", {}, own(word, found.language))),
      ),
    ],
  ];
}

/** @type {Opener} */
export async function open() {
  const offer = await catalog();
  const study = new Panel("POST /explore/hangman", {
    isSettled: (found) => !found.lives_left || found.letters.every((each) => each.proven),
    onEnd: (found) => announce(found.advice, found.why, found.summary),
  });
  const form = new Form((form) => [
    h(
      "div",
      { class: "known" },
      form.text("pattern", t("The word so far"), {
        usual: "_a__",
        required: true,
        maxlength: LONGEST_TEXT,
        class: "pattern",
        "aria-description": BLANKS,
      }),
      form.text("missed", t("Letters that missed"), { maxlength: 128 }),
      small(BLANKS),
      submit(t("Find the best guess")),
    ),
    row(wordsField(form, offer, { ownOnly: true }), livesField(form)),
  ]);
  const link = await linked(form, { fresh: { words: `${WORDS}-standard` }, answer: ask });

  function ask() {
    const question = { pattern: "", ...form.values };
    study.ask([question, ...inStages({ ...question, chances: true })], 1 + USUAL_STAGES);
  }

  function askAnew() {
    link.step();
    ask();
  }

  /** @type {GoTo} */
  function goTo({ pattern, missed }) {
    Object.assign(form.given, { pattern, missed });
    askAnew();
    drawn(".known")?.scrollIntoView();
  }

  function draw() {
    const [known, settings] = /** @type {Content[]} */ (form.draw());
    const { words, lives } = form.values;
    return [
      explorerHeading(
        "hangman",
        t("Stuck in a game of Hangman? Write what you know, and see which letter to try next."),
      ),
      link.around(
        h(
          "form",
          {
            onsubmit: (event) => (event.preventDefault(), askAnew()),
            onchange: ({ target }) => target.type !== "text" && isValid() && askAnew(),
          },
          known,
          study.draw(
            (found) => verdict(found, study.isBusy),
            t("Some chances are not worked out exactly, so the best guess may yet change."),
          ),
          settingsFold([wordsTitle(offer, words), lives && lifeCount(lives)], settings),
        ),
        actions(link.copyButton(() => link.step() && ask())),
        link.copied(),
        study.answer && h("div", { class: "answer" }, details(study.answer, goTo)),
      ),
    ];
  }
  return { draw, kind: "explorer tiles", begin: link.read };
}
