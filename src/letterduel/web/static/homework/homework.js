// A pupil's homework: who they are, how far they have come, and the way on.

import { listOfHomework } from "../lists/owner.js";
import { here, secretHere } from "../shared/address.js";
import { call, hostPart, isRefusal } from "../shared/api.js";
import { h } from "../shared/dom.js";
import {
  actions,
  button,
  heading,
  link,
  linkButton,
  own,
  small,
  table,
} from "../shared/elements.js";
import { nameField } from "../shared/fields.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { everRemembered, forget, noteIfFound, remember, tokenFor } from "../shared/memory.js";
import { leaveFor, setAddress } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { settle } from "../shared/settling.js";
import { hearButton } from "../shared/speech.js";
import { t } from "../shared/translation.js";
import { dueText } from "./due.js";
import { dealNextWord, homeworkLinks, pupilHere, pupilsOf, sitDown } from "./pupils.js";

/** A box for each word, filled as it is played. The summary says the same in words. */
function wordMarks(/** @type {Api.OwnWork} */ { words, total }) {
  const boxes = Array.from({ length: total }, (_, at) => {
    const { first, is_found_later: isFoundLater } = words[at] ?? {};
    const sign = first && (first === "won" ? "✓" : isFoundLater ? "↻" : "✗");
    return h("span", { class: isFoundLater ? "later" : first }, sign);
  });
  return h("div", { class: "word-marks", "aria-hidden": true }, boxes);
}

/** @type {Opener} */
export async function open(id) {
  const pupils = () => pupilsOf(id);
  const noteForAll = (/** @type {boolean} */ isFound) => {
    for (const pupil of everRemembered("pupils"))
      if (pupil.homework === id) noteIfFound("pupils", pupil.id, isFound);
  };
  const homework = await call("GET /homework/{id}", { id }).catch((error) => {
    if (isRefusal(error, 404)) noteForAll(false);
    throw error;
  });
  noteForAll(true);
  const { forgetWork, pupilSection } = await hostPart("classroom");
  const takeAway = await pupilSection(homework);
  const isOwn = Boolean(await listOfHomework(id));
  const problem = new Problem();
  const form = new Form((form) => nameField(form, true));
  /** @type {Api.OwnWork | undefined} Of the pupil at the device, once that is known. */
  let work;

  function seat(/** @type {Api.OwnWork | undefined} */ pupil = undefined) {
    work = pupil;
    form.given = {};
    sitDown(pupil?.id);
    settle();
  }

  /** @type {(pupil: Api.OwnWork, token: string) => void} */
  const keep = ({ id: pupil, name, place, stage }, token) =>
    remember("pupils", pupil, {
      homework: id,
      name,
      token,
      place,
      title: homework.title,
      due: homework.settings.due,
      isFinished: stage !== "playing",
    });

  async function goOnWith(/** @type {string} */ token) {
    try {
      const pupil = await call("GET /homework/{id}/work", { id, token });
      keep(pupil, token);
      seat(pupil);
    } catch (error) {
      const removed = isRefusal(error, 403) && pupils().find((each) => each.token === token);
      if (removed) forget("pupils", removed.id);
      throw error;
    }
  }

  const join = problem.guard(async () => {
    const body = { name: form.values.name };
    const pupil = await call("POST /homework/{id}/pupils", { id, body });
    keep(pupil, `${pupil.token}`);
    sitDown(pupil.id);
    await leaveFor(await dealNextWord(id, pupil.id));
  });

  function whoAreYou() {
    const known = pupils().map(({ name, token }) =>
      button(
        t("I am {name}", { name }),
        problem.guard(() => goOnWith(token)),
        { class: pupils().length === 1 && "primary" },
      ),
    );
    const results = link(`/homework/${id}/results`, t("See their results"));
    return [
      h(
        "p",
        {},
        t(
          "Guess each word, letter by letter. You can stop at any time: the home page leads back here.",
        ),
      ),
      known.length > 0 && [
        h("h2", {}, t("Go on")),
        actions(known),
        h("h2", {}, t("Or start as someone new")),
      ],
      inlineForm(join, form.draw(), submit(t("Begin"), known.length ? "" : "primary")),
      problem.draw(),
      small(t(host.sentences.pupilsPrivacy)),
      isOwn && h("p", { class: "note" }, t("This is what your pupils see."), " ", results),
    ];
  }

  function progressOf(/** @type {Api.OwnWork} */ pupil) {
    const token = tokenFor("pupils", pupil.id);
    const playOn = problem.guard(async () => leaveFor(await dealNextWord(id, pupil.id)));
    const leaveDevice = problem.guard(async () => {
      if (!confirm(t(host.sentences.forgetPupil))) return;
      await forgetWork(id, token);
      forget("pupils", pupil.id);
      for (const game of everRemembered("games"))
        if (game.token === token) forget("games", game.id);
      seat();
    });
    const leave = actions(linkButton(t("Forget me on this device"), leaveDevice));
    const rows = pupil.words.map(({ word, first, verdict }) => [
      [own(word, homework.language), " ", hearButton(word, homework.language)],
      h("span", { class: first === "won" ? "win" : "loss" }, verdict),
    ]);
    const label =
      pupil.stage === "summary"
        ? t("Try the missed words again")
        : t("Go on: {place}", { place: pupil.place });
    return [
      h("h2", {}, own(pupil.name)),
      wordMarks(pupil),
      h("p", { role: "status" }, pupil.summary),
      actions(
        pupil.stage !== "done" && button(label, playOn, { class: "primary" }),
        linkButton(t("Let someone else play"), () => seat()),
      ),
      problem.draw(),
      rows.length > 0 && table(t("Your words"), [t("Word"), t("Result")], rows),
      takeAway(pupil, leave),
    ];
  }

  const token = secretHere("pupil") ?? pupils().find((each) => each.id === pupilHere())?.token;
  setAddress(here().pathname);
  seat();
  if (token) await problem.guard(() => goOnWith(token))();
  return {
    isForAClass: true,
    draw: () => [
      heading(own(homework.title), dueText(homework.settings)),
      work && progressOf(work),
      !work && whoAreYou(),
      homeworkLinks(t("Your other homework"), id),
    ],
  };
}
