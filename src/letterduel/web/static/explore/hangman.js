import { catalog } from "../shared/api.js";
import { announce, drawn, h } from "../shared/dom.js";
import { actions, linkButton, own, row, small, table } from "../shared/elements.js";
import { livesField, wordsField } from "../shared/fields.js";
import { Form, submit } from "../shared/forms.js";
import { board, smallBoard, stage } from "../shared/letters.js";
import { percent } from "../shared/text.js";
import { number, t } from "../shared/translation.js";
import { isValid, linked } from "./links.js";
import { explorerHeading, Panel } from "./panel.js";

const [USUAL_SECONDS, MOST_SECONDS] = [2, 20];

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

/** @type {(found: Api.BoardStudy, goTo: GoTo, thinkLonger: Handler) => Content} */
function report(found, goTo, thinkLonger) {
  const { candidates, letters, words } = found;
  return [
    stage(board(found.pattern)),
    h("p", { class: "verdict" }, found.advice),
    h("p", { class: "advice" }, found.summary),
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
    letters.some((each) => each.proven === false) &&
      h(
        "p",
        { class: "doubt" },
        t("“At least” marks a chance that there was no time to work out exactly."),
        " ",
        linkButton(t("Think longer"), thinkLonger),
      ),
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
  const study = new Panel("POST /explore/hangman");
  const form = new Form((form) => [
    row(
      form.text("pattern", t("The word so far"), {
        usual: "_a__",
        required: true,
        maxlength: 256,
        class: "pattern",
        help: t("Write each blank as _ or -, as in _ a _ _ or -a--."),
      }),
      form.text("missed", t("Letters that missed"), { maxlength: 128 }),
    ),
    row(wordsField(form, offer, { ownOnly: true }), livesField(form)),
  ]);
  const link = await linked(form, {
    fresh: { words: "american-standard" },
    answer: () => ask(USUAL_SECONDS),
  });

  /** @type {(seconds: number, isToBeSeen?: boolean) => Promise<void>} */
  async function ask(seconds, isToBeSeen) {
    const question = { pattern: "", ...form.values, time_limit: seconds };
    const first = await study.ask(question);
    if (isToBeSeen) drawn(".answer")?.scrollIntoView({ block: first ? "start" : "nearest" });
    const found = first && (await study.ask({ ...question, chances: true }));
    if (found) announce(found.advice, found.summary);
  }

  function askAnew(/** @type {boolean} */ isToBeSeen) {
    link.step();
    ask(USUAL_SECONDS, isToBeSeen);
  }

  /** @type {GoTo} */
  function goTo({ pattern, missed }) {
    Object.assign(form.given, { pattern, missed });
    askAnew(true);
  }

  const draw = () => [
    explorerHeading(
      "hangman",
      t("Stuck in a game of Hangman? Write what you know, and see which letter to try next."),
    ),
    link.around(
      h(
        "form",
        {
          onsubmit: (event) => (event.preventDefault(), askAnew(true)),
          onchange: ({ target }) => target.type !== "text" && isValid() && askAnew(false),
        },
        form.draw(),
        actions(submit(t("Find the best guess")), link.copyButton()),
        link.copied(),
      ),
      study.draw((found) => report(found, goTo, () => ask(MOST_SECONDS))),
    ),
  ];
  return { draw, begin: link.read };
}
