import { call, catalog, hostPart } from "../shared/api.js";
import { momentOf } from "../shared/days.js";
import { h, thenRedraw } from "../shared/dom.js";
import { actions, heading, link, row, ruled } from "../shared/elements.js";
import { accentsField, languageField, livesField, themeField } from "../shared/fields.js";
import { Form, submit } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { smallBoard } from "../shared/letters.js";
import { LONGEST_TEXT } from "../shared/limits.js";
import { remember, remembered } from "../shared/memory.js";
import { leaveFor } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { showWait } from "../shared/waiting.js";

function together(/** @type {Rooms} */ { title, about, ghost, hangman }) {
  return [
    h("h2", {}, t("Ghost, over days")),
    h("p", {}, t("Move whenever you have a moment. The home page shows where it is your turn.")),
    actions(link("/ghost?role=friend", t("Challenge a friend"), "button primary")),
    h("h2", {}, title),
    about,
    actions(
      link("/ghost?role=room", ghost, "button"),
      link("/hangman?role=room", hangman, "button"),
    ),
  ];
}

/** @type {Opener} */
export async function open() {
  const [choices, { rooms }] = await Promise.all([catalog(), hostPart("sharing")]);
  const problem = new Problem();
  /** @type {Form<Api.NewSetWord>} */
  const form = new Form((form) => [
    row(
      form.text("secret", t("Word or phrase"), { required: true, maxlength: LONGEST_TEXT }),
      form.text("clue", t("Clue, if you like"), {
        maxlength: LONGEST_TEXT,
        autocapitalize: "sentences",
      }),
    ),
    row(languageField(form, choices, t("Tell from the word")), livesField(form), themeField(form)),
    accentsField(form),
    form.checkbox("hints", t("Allow hints"), true),
  ]);
  let isLanguageChosen = false;
  let proposing = Promise.resolve();

  async function proposeLanguage(/** @type {string} */ word) {
    const question = {
      query: /** @type {const} */ ({ format: "lines" }),
      body: new Blob([word]),
      isQuiet: true,
    };
    const found = await call("POST /lists/preview", question).catch(() => null);
    if (found && !isLanguageChosen) form.given.language = found.likely_language;
  }

  /** @type {Handler} */
  function onchange({ target: { name, value } }) {
    if (name === "language") isLanguageChosen = value !== "";
    if (name === "secret") thenRedraw((proposing = proposeLanguage(value)));
  }

  const onsubmit = problem.guard(async () => {
    await showWait(proposing);
    const { id, token, pattern } = await call("POST /puzzles", { body: form.values });
    remember("puzzles", id, { token, pattern });
    await leaveFor(`/puzzles/${id}`);
  });

  const earlier = remembered("puzzles")
    .filter((puzzle) => puzzle.token)
    .map(({ id, pattern, seen }) =>
      h("li", {}, link(`/puzzles/${id}`, momentOf(seen)), smallBoard(pattern)),
    );
  const draw = () => [
    heading(t("With friends"), t("Nobody needs an account: a link is enough.")),
    together(rooms),
    h("h2", {}, t("Set a word")),
    h("p", {}, t(host.sentences.setWord)),
    h(
      "form",
      { onsubmit, onchange },
      form.draw(),
      problem.draw(),
      actions(submit(t("Make the link"))),
    ),
    earlier.length > 0 && [h("h2", {}, t("Words that you have set")), ruled(earlier)],
  ];
  return { draw };
}
