// A stored list: anybody with its link may play on it, and its owner may do the rest.

import { HANGMAN } from "../games/first-game.js";
import { homeworkSection } from "../homework/section.js";
import { asQuery, here, query, secretHere } from "../shared/address.js";
import { call, hostPart, load, start } from "../shared/api.js";
import { h } from "../shared/dom.js";
import {
  actions,
  button,
  heading,
  link,
  linkButton,
  more,
  note,
  own,
  row,
} from "../shared/elements.js";
import { livesField, themeField } from "../shared/fields.js";
import { Form } from "../shared/forms.js";
import { MOST_LIVES, USUAL_LIVES } from "../shared/limits.js";
import { forget, recall, remember, tokenFor } from "../shared/memory.js";
import { leaveFor, setAddress } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { hearButton } from "../shared/speech.js";
import { wordCount } from "../shared/text.js";
import { t } from "../shared/translation.js";
import { ways } from "../shared/ways.js";
import { downloadButtons, keepList, ownersKey } from "./owner.js";
import { excerpt } from "./reading.js";

/** @typedef {Form<Memory["lists"]["settings"]>} Settings */

/** Resolves to a complaint if the link's token is not the owner's. */
async function takeOwnersLink(/** @type {string} */ id) {
  const token = secretHere("owner");
  if (!token) return "";
  const list = await call("GET /lists/{id}", { id, token });
  setAddress(here().pathname);
  if (list.reading) keepList({ ...list, token });
  return list.reading ? "" : t("That owner’s link has been replaced, or is cut short.");
}

const hasLives = (/** @type {Settings} */ form) =>
  Boolean(form.values.lives) && !form.controls.get("lives")?.isOutOfRange;

/** Those of the link, or else of the link that this browser last had. */
function playSettings(/** @type {Api.WordList} */ list) {
  /** @type {Settings} */
  const form = new Form(
    (form) => [
      row(livesField(form), themeField(form, "classroom")),
      list.has_clues && form.checkbox("clue", t("Show the clue"), true),
      form.checkbox("hints", t("Allow hints"), true),
    ],
    here().search ? query() : recall("lists", list.id)?.settings,
  );
  if (!hasLives(form)) form.given.lives = form.given.lives > MOST_LIVES ? MOST_LIVES : USUAL_LIVES;
  remember("lists", list.id, { settings: form.values });
  return form;
}

/** @type {(list: Api.WordList, settings: Settings) => Promise<() => Content>} */
async function freePlaySection({ id, name }, settings) {
  const { shareWords } = await hostPart("sharing");
  const share = await shareWords("lists", id, { token: tokenFor("lists", id), name });
  const label = t(
    "Whoever has this link can play these words as often as they like. You get no results.",
  );
  /** @type {Handler} */
  function oninput({ target }) {
    if (!target.form?.reportValidity()) return;
    remember("lists", id, { settings: settings.values });
    setAddress(asQuery(settings.values) + here().hash);
  }
  return () => [
    h("h2", {}, t("A link for free play")),
    h("form", { oninput, onsubmit: (event) => event.preventDefault() }, settings.draw()),
    note(hasLives(settings) && share(label, asQuery(settings.values))),
  ];
}

/** @type {(list: Api.WordList, problem: Problem) => () => Content} */
function wordsSection({ id, name, language, reading }, problem) {
  const duplicate = problem.guard(async () => {
    const copy = await call("POST /lists/{id}/copies", ownersKey(id));
    keepList(copy);
    await leaveFor(`/lists/${copy.id}`);
  });
  const remove = problem.guard(async () => {
    if (!confirm(t("Delete this list, with all its games, homework and results?"))) return;
    await call("DELETE /lists/{id}", ownersKey(id));
    forget("lists", id);
    await leaveFor("/lists", "replace");
  });
  return () => [
    h("h2", {}, t("The words")),
    more(t("Show the words"), reading && excerpt(reading, (word) => hearButton(word, language))),
    actions(
      downloadButtons(name, problem, (kind) =>
        call("GET /lists/{id}/words.{kind}", { ...ownersKey(id), kind }),
      ),
      linkButton(t("Duplicate"), duplicate),
      link(`/explore/hardest?words=${id}`, t("Its hardest words")),
      linkButton(t("Delete the list"), remove),
    ),
  ];
}

function uses(/** @type {string} */ id) {
  const all = [
    ["projector", t("Projector"), t("Teams play on one big screen.")],
    ["worksheet", t("Worksheet"), t("Blanks to print, with an answer key.")],
    ["edit", t("Edit"), t("Correct, add or remove words.")],
  ];
  return ways(
    all.map(([page, name, about]) => ({ control: link(`/lists/${id}/${page}`, name), about })),
  );
}

/** @type {Opener} */
export async function open(id) {
  const problem = new Problem();
  problem.text = await takeOwnersLink(id);
  const list = await load("lists", id);
  keepList(list);
  if (!list.reading) remember("lists", id, { token: undefined });
  const settings = playSettings(list);
  const chosen = () => recall("lists", id)?.settings;
  const isForAClass = chosen()?.theme === "classroom";
  const sections = list.reading
    ? await Promise.all([
        homeworkSection(list, problem),
        hostPart("classroom").then(({ ownerSection }) => ownerSection(list, problem)),
        freePlaySection(list, settings),
        wordsSection(list, problem),
      ])
    : [];
  const play = problem.guard(() => start({ ...HANGMAN, words: id, ...chosen() }));
  const draw = () => [
    heading(own(list.name), wordCount(list.words)),
    actions(
      button(isForAClass ? t("Guess the word") : t("Play Hangman"), play, { class: "primary" }),
      button(t("Play Ghost"), () => leaveFor(`/ghost?words=${id}&hints=${chosen()?.hints}`)),
    ),
    problem.draw(),
    list.reading && uses(id),
    sections.map((section) => section()),
  ];
  return { draw, isForAClass };
}
