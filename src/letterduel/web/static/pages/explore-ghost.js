import { catalog } from "../api.js";
import { announce, button, fill, h, linkButton, own, table } from "../dom.js";
import { fragmentLine } from "../games/fragment.js";
import { leaveFor, listen } from "../navigation.js";
import { explorerHeading, panel } from "../parts/explorer.js";
import { linked } from "../parts/explorer-links.js";
import * as forms from "../parts/forms.js";
import { asRules, ghostRules } from "../parts/ghost-rules.js";
import { gameGraph } from "../parts/graph.js";
import { isTyping } from "../parts/keyboard.js";
import { withNewLetter } from "../parts/letters.js";
import { resultOf } from "../text.js";
import { t } from "../translation.js";

const { actions, field } = forms;
const [USUAL_SECONDS, MOST_SECONDS, CRIB_SECONDS] = [3, 20, 8];

function cribSheet({ title, instructions, footnote, groups, rows }) {
  const group = ({ start, words }) =>
    h("li", { translate: "no" }, h("b", {}, start), h("span", {}, words.join("  ")));
  const reply = ({ depth, faced, reply, note }) =>
    h(
      "li",
      { "--depth": depth, translate: "no" },
      faced && `${faced} → `,
      h("b", {}, reply),
      " ",
      h("small", {}, note),
    );
  return [
    h("h3", {}, title),
    h("p", {}, instructions),
    groups.length > 0 && h("ul", { class: "ruled crib" }, groups.map(group)),
    rows.length > 0 && h("ul", { class: "replies" }, rows.map(reply)),
    h("small", {}, footnote),
  ];
}

export async function show(main) {
  const { usual, variant, rare } = ghostRules(await catalog(), { ownOnly: true });
  const [position, graph, crib] = ["ghost", "ghost/graph", "ghost/crib"].map(panel);
  const rules = h(
    "form",
    { onchange: changeRules, onsubmit: changeRules },
    usual,
    forms.more(t("More"), forms.row(variant), rare),
    h("button", { hidden: true }),
  );
  const typed = forms.textInput(null, { maxlength: 1000 });
  const link = await linked(rules, {
    fresh: { familiar: true },
    unsaid: { familiar: false },
    hasSteps: true,
    answer: stepTo,
  });
  /** The fragments stepped through; the last is on the board. */
  let trail = [];
  let best;

  const question = (seconds) => ({
    ...asRules(forms.valuesOf(rules)),
    fragment: trail.at(-1) ?? "",
    time_limit: seconds,
  });
  const advance = (fragment) =>
    go(fragment ? [...trail.filter((each) => each.length < fragment.length), fragment] : []);
  const back = () => trail.length && go(trail.slice(0, -1));
  const forward = () => best && advance(best);

  function go(newTrail) {
    link.step(newTrail);
    stepTo(newTrail);
  }

  function stepTo(newTrail) {
    trail = newTrail;
    solve(USUAL_SECONDS);
  }

  function changeRules(event) {
    event.preventDefault();
    if (!rules.reportValidity()) return;
    // Other words, or other moves, make another game.
    go(["words", "regex", "grammar", "variant"].includes(event.target.name) ? [] : trail);
  }

  function board(found) {
    const { variant } = forms.valuesOf(rules);
    const move = (each) => [
      button(withNewLetter(each.fragment, each.added_at), () => advance(each.fragment), {
        class: "link move",
        "data-focus": each.fragment,
      }),
      h("span", { class: each.outcome }, resultOf(each)),
      own(each.word, found.language),
    ];
    return [
      h(
        "div",
        { class: "stage" },
        found.fragment &&
          fragmentLine({ variant, keyboard: { letters: found.fragment } }, found.fragment, {
            kind: "still",
          }),
      ),
      h("p", { class: ["verdict", found.outcome] }, found.verdict),
      found.advice && h("p", { class: "advice" }, found.advice),
      found.stopped &&
        h(
          "p",
          { class: "doubt" },
          t("The search had to stop before it could judge every move."),
          " ",
          linkButton(t("Think longer"), () => solve(MOST_SECONDS)),
        ),
      found.moves.length > 0 && [
        table(
          t("Moves"),
          [t("Move"), t("Whoever plays it"), t("Last word")],
          found.moves.map(move),
        ),
        h(
          "small",
          {},
          t(
            "Choose a move to play it. “Wins in 4” means that if both play their best, the fourth letter from now finishes a word, and the other player has to add it.",
          ),
        ),
      ],
      found.left_out && h("p", {}, h("small", {}, found.left_out)),
      h("p", {}, h("small", {}, found.rules)),
    ];
  }

  async function solve(seconds) {
    best = undefined;
    typed.value = trail.at(-1) ?? "";
    graph.empty();
    crib.empty();
    offer();
    const found = await position.ask(question(seconds), board);
    if (!found) return;
    best = found.best;
    offer(found);
    announce(found.verdict);
    graph.ask(question(USUAL_SECONDS), (answer) => gameGraph(answer, advance));
  }

  /** Only the buttons that would work. */
  function offer(found) {
    const isOpen = found?.moves.length > 0;
    for (const each of [toStart, toLast]) each.setAttribute("aria-disabled", !trail.length);
    toBest.setAttribute("aria-disabled", !best);
    further.hidden = playButton.hidden = !isOpen;
    shortest.hidden = !found?.language || forms.valuesOf(rules).familiar;
  }

  function jump(event) {
    event.preventDefault();
    if (rules.reportValidity()) advance(typed.value);
  }

  function play() {
    const values = {
      ...forms.valuesOf(rules),
      start: trail.at(-1) ?? "",
      role: "first",
      level: "perfect",
    };
    leaveFor(`/ghost?${new URLSearchParams(values)}`);
  }

  const shortest = forms.checkbox("shortest", t("As short as can be, even with rare words"));
  const findCrib = (seat) => () => {
    const commoner = !(shortest.hidden || forms.valuesOf(shortest).shortest);
    crib.ask({ ...question(CRIB_SECONDS), seat, commoner }, cribSheet);
  };
  const toStart = button(t("Start"), () => trail.length && go([]));
  const toLast = button(t("← Back"), back);
  const toBest = button(t("Best move →"), forward);
  const playButton = linkButton(t("Play from here"), play);
  const further = h(
    "div",
    {},
    h("h2", {}, t("A map of the game")),
    graph.element,
    h("h2", {}, t("How to win from here")),
    h("p", {}, t("Get a crib: the little that you must learn by heart to win every time.")),
    actions(
      button(t("For the player to move"), findCrib("first")),
      button(t("For the other player"), findCrib("second")),
    ),
    shortest,
    crib.element,
  );
  fill(
    main,
    explorerHeading(
      "ghost",
      t(
        "In Ghost, two players spell a word together, and whoever finishes it loses. See who wins if both play their best.",
      ),
    ),
    link.around(
      rules,
      h(
        "div",
        { class: "navigator" },
        forms.inlineForm(
          jump,
          field(t("Letters so far"), typed),
          h("button", { type: "submit" }, t("Go")),
        ),
        actions(toStart, toLast, toBest, link.copyButton, playButton),
      ),
      link.copied,
      position.element,
      further,
    ),
  );
  listen(document, "keydown", (event) => {
    if (
      !isTyping(event) &&
      !event.altKey &&
      !rules.closest("[hidden]") &&
      !event.target.matches(".scroller")
    )
      ({ ArrowLeft: back, ArrowRight: forward })[event.key]?.();
  });
  await link.read();
}
