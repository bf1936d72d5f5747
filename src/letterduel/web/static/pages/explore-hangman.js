import { catalog } from "../api.js";
import { announce, button, fill, h, table } from "../dom.js";
import { explorerHeading, panel, setLink } from "../parts/explorer.js";
import * as forms from "../parts/forms.js";
import { board, smallBoard } from "../parts/letters.js";
import { counted, number, percent } from "../text.js";

const { field, row, textInput } = forms;
const [USUAL_SECONDS, MOST_SECONDS] = [2, 20];

export async function show(main) {
  const study = panel("hangman");
  const form = h(
    "form",
    { onsubmit: resubmit },
    row(
      field(
        "Board",
        textInput("pattern", { value: "_a__", required: true, maxlength: 256, class: "pattern" }),
        "Write each blank as _ or a full stop.",
      ),
      field("Missed", textInput("missed", { maxlength: 128 })),
    ),
    row(forms.wordsField(await catalog(), { ownOnly: true }), forms.livesField()),
    forms.actions(forms.submit("Show the best letters")),
  );

  function resubmit(event) {
    event?.preventDefault();
    setLink(forms.valuesOf(form), true);
    ask(USUAL_SECONDS);
  }

  function goTo({ pattern, missed }) {
    forms.restore(form, { pattern, missed });
    resubmit();
    study.element.scrollIntoView({ block: "start" });
  }

  function letterRow(each, total) {
    const answer = (family) =>
      h(
        "li",
        {},
        button([smallBoard(family.pattern), ` ${number(family.words)}`], () => goTo(family), {
          class: "link",
        }),
      );
    const chance = each.chance === null ? "…" : `${each.proven ? "" : "≥ "}${percent(each.chance)}`;
    return [
      h(
        "details",
        { class: "answers", "aria-label": each.letter },
        h("summary", { "data-focus": each.letter }, h("b", {}, each.letter)),
        h("ul", {}, each.answers.map(answer)),
      ),
      `${Math.round((100 * each.words) / total)}%`,
      chance,
      h("span", { class: "bar", "--share": each.chance ?? 0 }),
    ];
  }

  function report(found) {
    const { candidates, letters, words } = found;
    const isOpen = letters.some((each) => each.proven === false);
    return [
      h("div", { class: "stage" }, board(found.pattern)),
      h(
        "p",
        { class: "verdict" },
        `${counted(candidates, "word fits", "words fit")}, with ${counted(found.lives_left, "life", "lives")} left.`,
      ),
      letters.length > 0 && [
        table(
          "Letters",
          ["Letter", ">Hits", ">Wins the game", "Chance"],
          letters.map((each) => letterRow(each, candidates)),
        ),
        h(
          "small",
          {},
          "With best play afterwards, and every word as likely as another. Open a letter to step to its answers.",
        ),
      ],
      isOpen &&
        h(
          "p",
          { class: "doubt" },
          "≥ marks what there was no time to prove. ",
          button("Think longer", () => ask(MOST_SECONDS), { class: "link" }),
        ),
      words.length > 0 && [
        h("h2", {}, candidates > words.length ? `The ${words.length} commonest` : "The words"),
        h(
          "ul",
          { class: "columns" },
          words.map((word) => h("li", {}, word)),
        ),
      ],
    ];
  }

  async function ask(seconds) {
    const values = forms.valuesOf(form);
    const question = {
      ...values,
      pattern: (values.pattern ?? "").replace(/[.?*]/g, "_"),
      time_limit: seconds,
    };
    if (!(await study.ask(question, report))) return;
    const found = await study.ask({ ...question, chances: true }, report);
    const best = found?.letters[0];
    if (found)
      announce(
        `${counted(found.candidates, "word fits", "words fit")}.${best ? ` Guess ${best.letter}.` : ""}`,
      );
  }

  function readLink() {
    forms.restoreAfresh(form, forms.query());
    ask(USUAL_SECONDS);
  }

  fill(main, explorerHeading("hangman"), form, study.element);
  addEventListener("popstate", readLink);
  readLink();
}
