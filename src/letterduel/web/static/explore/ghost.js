import { WORDS } from "../games/first-game.js";
import { fragmentLine } from "../games/fragment.js";
import { asRules, rareFields, variantField, wordsFields } from "../games/ghost-rules.js";
import { asQuery } from "../shared/address.js";
import { catalog } from "../shared/api.js";
import { announce, drawn, h } from "../shared/dom.js";
import { actions, button, linkButton, own, row, small, table } from "../shared/elements.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { isTyping } from "../shared/keyboard.js";
import { stage, withNewLetter } from "../shared/letters.js";
import { leaveFor, listen } from "../shared/navigation.js";
import { t } from "../shared/translation.js";
import { gameGraph } from "./graph.js";
import { explorerHeading, settingsFold, wordsTitle } from "./heading.js";
import { isValid, linked } from "./links.js";
import { inStages, Panel, resultOf, USUAL_STAGES } from "./panel.js";

const [GRAPH_SECONDS, CRIB_SECONDS] = [3, 8];

function cribSheet(/** @type {Api.CribSheet} */ sheet) {
  const groups = sheet.groups.map(({ start, words }) =>
    h("li", { translate: "no" }, h("b", {}, start), h("span", {}, words.join("  "))),
  );
  const replies = sheet.rows.map(({ depth, faced, reply, note }) =>
    h(
      "li",
      { "--depth": depth, translate: "no" },
      faced && `${faced} → `,
      h("b", {}, reply),
      " ",
      small(note),
    ),
  );
  return [
    h("h3", {}, sheet.title),
    h("p", {}, sheet.instructions),
    groups.length > 0 && h("ul", { class: "ruled crib" }, groups),
    replies.length > 0 && h("ul", { class: "replies" }, replies),
    small(sheet.footnote),
  ];
}

const verdict = (/** @type {Api.ExploredPosition} */ found) => [
  found.fragment && stage(fragmentLine(found.fragment, { variant: found.variant })),
  h("p", { class: ["verdict", found.outcome] }, found.verdict),
  found.advice && h("p", { class: "advice" }, found.advice),
];

/** @type {(found: Api.ExploredPosition, advance: (fragment: string) => void) => Content} */
function movesTable(found, advance) {
  const isAdvised = (/** @type {Api.ValuedMove} */ move) => move.fragment === found.best;
  const ranked = found.moves.toSorted((a, b) => +isAdvised(b) - +isAdvised(a));
  const moves = ranked.map(({ fragment, added_at: at, word, parts, ...value }) => [
    button(withNewLetter(fragment, at), () => advance(fragment), {
      class: ["link move", fragment === found.best && "advised"],
      key: fragment,
    }),
    h("span", { class: value.outcome }, resultOf(value)),
    own([word, parts.length > 1 && ` (${parts.join(" + ")})`], found.language),
  ]);
  return [
    moves.length > 0 && [
      table(t("Moves"), [t("Move"), t("Whoever plays it"), t("Last word")], moves),
      small(
        t(
          "Choose a move to play it. “Wins in 4” means that if both play their best, the fourth letter from now finishes a word, and the other player has to add it.",
        ),
      ),
    ],
    found.left_out && h("p", {}, small(found.left_out)),
    h("p", {}, small(found.rules)),
  ];
}

/** @type {Opener} */
export async function open() {
  const offer = await catalog();
  const position = new Panel("POST /explore/ghost", {
    isSettled: (answer) => !answer.stopped,
    onEnd(answer) {
      announce(answer.verdict);
      graph.ask([{ ...question(), time_limit: GRAPH_SECONDS }]);
    },
  });
  const graph = new Panel("POST /explore/ghost/graph");
  const crib = new Panel("POST /explore/ghost/crib");
  const rules = new Form((form) => [
    wordsFields(form, offer, { ownOnly: true }),
    row(variantField(form, offer)),
    form.more(t("More"), () => rareFields(form)),
  ]);
  const jumping = new Form((form) =>
    form.text("fragment", t("Letters so far"), { maxlength: 1000 }),
  );
  const cribbing = new Form((form) =>
    form.when(position.answer?.language && !rules.values.familiar, () =>
      form.checkbox("shortest", t("As short as can be, even with rare words")),
    ),
  );
  const link = await linked(rules, {
    fresh: { words: WORDS, familiar: true },
    unsaid: { familiar: false },
    hasSteps: true,
    answer: stepTo,
  });
  /** @type {string[]} The fragments stepped through; the last is on the board. */
  let trail = [];
  /** A pattern or a grammar is part of the question, so it is shown. */
  let isUnfolded = false;

  const fragment = () => trail.at(-1) ?? "";
  const typed = () => jumping.values.fragment ?? "";
  const found = () => position.current;
  const question = () => ({ ...asRules(rules.values), fragment: fragment() });
  const advance = (/** @type {string} */ next) =>
    go(next ? [...trail.filter((each) => each.length < next.length), next] : []);
  const back = () => trail.length && go(trail.slice(0, -1));

  function forward() {
    const best = found()?.best;
    if (best) advance(best);
  }

  function go(/** @type {string[]} */ steps) {
    link.step(steps);
    stepTo(steps);
    drawn(".navigator")?.scrollIntoView({ block: "nearest" }); // a move may be far down the page
  }

  function stepTo(/** @type {string[]} */ steps) {
    trail = steps;
    jumping.given = { fragment: fragment() };
    graph.empty();
    crib.empty();
    position.ask(inStages(question()), USUAL_STAGES);
  }

  /** @type {Handler} */
  function changeRules(event) {
    event.preventDefault();
    // Other words, or other moves, make another game.
    const isAnother = ["words", "regex", "grammar", "variant"].includes(event.target.name);
    if (!isValid()) return;
    link.step(isAnother ? [] : trail);
    stepTo(isAnother ? [] : trail);
  }

  /** @type {Handler} */
  function jump(event) {
    event.preventDefault();
    if (isValid()) advance(typed());
  }

  function play() {
    const setup = { ...rules.values, start: fragment(), role: "first", level: "perfect" };
    leaveFor(`/ghost${asQuery(setup)}`);
  }

  const findCrib = (/** @type {"first" | "second"} */ seat) =>
    crib.ask([
      {
        ...question(),
        time_limit: CRIB_SECONDS,
        seat,
        commoner: cribbing.values.shortest === false,
      },
    ]);

  listen(document, "keydown", (event) => {
    const isElsewhere = isTyping(event) || event.altKey || event.target.matches(".scroller");
    if (!link.isFollowed() || isElsewhere) return;
    if (event.key === "ArrowLeft") back();
    if (event.key === "ArrowRight") forward();
  });

  const further = () => [
    !graph.isEmpty && h("h2", {}, t("A map of the game")),
    graph.draw((answer) => gameGraph(answer, advance)),
    h("h2", {}, t("How to win from here")),
    h("p", {}, t("Get a crib: the little that you must learn by heart to win every time.")),
    actions(
      button(t("For the player to move"), () => findCrib("first")),
      button(t("For the other player"), () => findCrib("second")),
    ),
    cribbing.draw(),
    crib.draw(cribSheet),
  ];

  function draw() {
    const isOpen = Boolean(found()?.moves.length);
    const atStart = { "aria-disabled": !trail.length };
    const steps = actions(
      button(t("Start"), () => trail.length && go([]), atStart),
      button(t("← Back"), back, atStart),
      button(t("Best move →"), forward, { "aria-disabled": !found()?.best }),
    );
    const { words, variant, regex, grammar, compounds } = rules.values;
    const inForce = [
      regex ?? (compounds ? t("German compounds") : wordsTitle(offer, words)),
      variant !== "ghost" && offer.variants.find(({ name }) => name === variant)?.title,
    ];
    const changing = { onchange: changeRules, onsubmit: changeRules };
    return [
      explorerHeading(
        "ghost",
        t(
          "In Ghost, two players spell a word together, and whoever finishes it loses. See who wins if both play their best.",
        ),
      ),
      link.around(
        h(
          "div",
          { class: "navigator" },
          inlineForm(jump, jumping.draw(), submit(t("Go"), "")),
          steps,
        ),
        position.draw(verdict, t("The search had to stop before it could judge every move.")),
        settingsFold(inForce, h("form", changing, rules.draw(), h("button", { hidden: true })), {
          open: (isUnfolded ||= Boolean(regex || grammar)),
        }),
        actions(
          link.copyButton(() => typed() === fragment() || advance(typed())),
          isOpen && linkButton(t("Play from here"), play),
        ),
        link.copied(),
        position.answer && h("div", { class: "answer" }, movesTable(position.answer, advance)),
        isOpen && further(),
      ),
    ];
  }

  return { draw, kind: "explorer tiles", begin: link.read };
}
