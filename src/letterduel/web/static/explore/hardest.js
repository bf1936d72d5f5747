import { WORDS } from "../games/first-game.js";
import { catalog } from "../shared/api.js";
import { announce, drawn, h } from "../shared/dom.js";
import { actions, linkButton, own, row, small, table } from "../shared/elements.js";
import { choiceField, lengthField, livesField, wordsField } from "../shared/fields.js";
import { Form } from "../shared/forms.js";
import { USUAL_LIVES } from "../shared/limits.js";
import { lifeCount, percent } from "../shared/text.js";
import { number, t, tn } from "../shared/translation.js";
import { explorerHeading, settingsFold, wordsTitle } from "./heading.js";
import { isValid, linked } from "./links.js";
import { Panel } from "./panel.js";

const total = (/** @type {Api.ChartCell[]} */ cells) =>
  cells.reduce((sum, cell) => sum + cell.words, 0);

/** @type {(key: "misses" | "length", cells: Api.ChartCell[]) => [number, Api.ChartCell[]][]} The least first. */
const groupedBy = (key, cells) =>
  [...new Set(cells.map((cell) => cell[key]))]
    .sort((a, b) => a - b)
    .map((value) => [value, cells.filter((cell) => cell[key] === value)]);

/** @type {(share: number, kind: string) => Tag} */
const bar = (share, kind) => h("span", { class: ["measure", kind], "--share": share });

/** @type {(title: string, headings: string[], rows: Content[][], note: string) => Tag} */
const chart = (title, headings, rows, note) =>
  h("section", { class: "chart" }, h("h2", {}, title), table(title, headings, rows), small(note));

/** @type {(cells: Api.ChartCell[], lives: number) => Tag} */
function byMisses(cells, lives) {
  const groups = groupedBy("misses", cells);
  const most = Math.max(...groups.map(([, group]) => total(group)));
  const rows = groups.map(([misses, group]) => {
    const [kind, result] = misses < lives ? ["win", t("found")] : ["loss", t("lost")];
    const words = total(group);
    return [misses, number(words), h("span", { class: kind }, result), bar(words / most, kind)];
  });
  return chart(
    t("How many misses the words take"),
    [`>${t("Misses")}`, `>${t("Words")}`, t("Result"), t("How many")],
    rows,
    t("The computer plays on after its last life, to see how many misses a word takes in all."),
  );
}

/** @type {(cells: Api.ChartCell[], lives: number, choose: (length: number) => void) => Content} */
function byLength(cells, lives, choose) {
  const rows = groupedBy("length", cells).map(([length, group]) => {
    const share = total(group.filter((cell) => cell.misses < lives)) / total(group);
    return [
      linkButton(tn("{count} letter", "{count} letters", length), () => choose(length)),
      number(total(group)),
      percent(share),
      bar(share, "win"),
    ];
  });
  return (
    rows.length > 1 &&
    chart(
      t("How often it wins, by length"),
      [t("Length"), `>${t("Words")}`, `>${t("Found")}`, t("How often")],
      rows,
      t("Choose a length to see only its words."),
    )
  );
}

/** @type {Opener} */
export async function open() {
  const offer = await catalog();
  const result = new Panel("POST /explore/hardest", {
    onEnd(found) {
      lives = askedLives;
      announce(verdict(found));
    },
  });
  const guessers = offer.guessers.filter((each) => offer.quick_guessers.includes(each.name));
  const form = new Form((form) => [
    row(wordsField(form, offer, { ownOnly: true }), lengthField(form)),
    form.checkbox("common", t("Only common words")),
    row(
      choiceField(form, "guesser", t("How the computer guesses"), guessers, "greedy"),
      livesField(form),
    ),
  ]);
  const link = await linked(form, { fresh: { words: WORDS, common: true }, answer: ask });
  /** Those of the answer on show, and of the latest question. */
  let [lives, askedLives] = [USUAL_LIVES, USUAL_LIVES];

  const verdict = (/** @type {Api.Hardest} */ { wins, words }) =>
    tn(
      "With {count} life, the computer finds {wins} of {words} words: {share}.",
      "With {count} lives, the computer finds {wins} of {words} words: {share}.",
      lives,
      { wins, words, share: percent(wins / words) },
    );

  function ask() {
    askedLives = form.values.lives ?? USUAL_LIVES;
    result.ask([form.values]);
  }

  function askAnew(/** @type {Event | undefined} */ event = undefined) {
    event?.preventDefault();
    if (!isValid()) return;
    link.step();
    ask();
  }

  function chooseLength(/** @type {number} */ length) {
    form.given.length = length;
    drawn("h1")?.scrollIntoView();
    askAnew();
  }

  const report = (/** @type {Api.Hardest} */ found) => [
    h("h2", {}, t("The hardest words")),
    table(
      t("The hardest words"),
      [t("Word"), `>${t("Misses")}`, `>${t("Guesses")}`],
      found.hardest.map((each) => [own(each.word, found.language), each.misses, each.guesses]),
    ),
    byMisses(found.chart, lives),
    byLength(found.chart, lives, chooseLength),
  ];

  function draw() {
    const { words, length, common, guesser, lives: chosen } = form.values;
    const inForce = [
      wordsTitle(offer, words),
      common && t("Only common words"),
      length && tn("{count} letter", "{count} letters", length),
      guesser !== "greedy" && guessers.find(({ name }) => name === guesser)?.title,
      chosen && lifeCount(chosen),
    ];
    const changing = { onchange: askAnew, onsubmit: askAnew };
    return [
      explorerHeading(
        "hardest",
        t("The computer plays Hangman against every word. See which words make it miss the most."),
      ),
      link.around(
        result.draw((found) => h("p", { class: "verdict" }, verdict(found))),
        settingsFold(inForce, h("form", changing, form.draw(), h("button", { hidden: true }))),
        actions(link.copyButton(() => link.step() && ask())),
        link.copied(),
        result.answer && report(result.answer),
      ),
    ];
  }
  return { draw, kind: "explorer", begin: link.read };
}
