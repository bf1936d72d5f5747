// A pupil's homework: who they are, how far they have come, and the way on.

import { call } from "../api.js";
import { button, fill, h, heading, linkButton, own, problems, table } from "../dom.js";
import { leaveOutTheGallows } from "../frame.js";
import { settle } from "../games/settling.js";
import { forget, remember, remembered } from "../memory.js";
import { here, IS_SITE, setAddress } from "../navigation.js";
import { actions, field, inlineForm, more, nameInput, submit } from "../parts/forms.js";
import { dueText } from "../parts/homework-form.js";
import { listOfHomework } from "../parts/owner.js";
import { playNextWord, pupilHere, sitDown, workOf } from "../parts/pupils.js";
import { resultBox, shareBox } from "../parts/share.js";
import { hearButton } from "../parts/speech.js";
import { momentOf } from "../text.js";
import { t } from "../translation.js";

function forTheTeacher({ title }, { name, summary, words, finished }) {
  const lines = words.map(
    ({ word, verdict, hints }) => `${word}: ${verdict}${hints ? ` (${t("with hints")})` : ""}`,
  );
  const text = [`${title} · ${name} · ${momentOf(Date.parse(finished))}`, summary, ...lines].join("\n");
  return [h("h2", {}, t("Show or send this to your teacher")), resultBox(text)];
}

export async function show(main, id) {
  leaveOutTheGallows();
  const homework = await call("GET", `/homework/${id}`);
  const { element: problem, guard } = problems();
  const draw = (...content) => {
    fill(main, heading(own(homework.title), dueText(homework.settings)), content);
    settle();
  };

  function welcome(work, token) {
    remember("pupils", work.id, { homework: id, name: work.name, token });
    sitDown(work.id);
  }

  function askWho() {
    const name = nameInput("name", { required: true });
    async function join() {
      const work = await call("POST", `/homework/${id}/pupils`, { body: { name: name.value } });
      welcome(work, work.token);
      await playNextWord(id, work.id);
    }
    const known = remembered("pupils").filter((pupil) => pupil.homework === id);
    const goOnAs = (pupil) =>
      button(
        t("I am {name}", { name: pupil.name }),
        guard(() => open(pupil.token, pupil.id)),
      );
    sitDown(null);
    draw(
      h(
        "p",
        {},
        t("Guess each word, letter by letter. You can stop at any time, and go on later."),
      ),
      known.length > 0 && [
        h("h2", {}, t("Go on")),
        actions(known.map(goOnAs)),
        h("h2", {}, t("Or start as someone new")),
      ],
      inlineForm(guard(join), field(t("Your name"), name), submit(t("Begin"))),
      problem,
      h(
        "small",
        {},
        IS_SITE
          ? t("Your name and your work stay on this device, until you send them to your teacher.")
          : t("Your teacher sees your name and how you did. Other pupils do not."),
      ),
      listOfHomework(id) &&
        h(
          "p",
          { class: "note" },
          t("This is what your pupils see."),
          " ",
          h("a", { href: `/homework/${id}/results` }, t("See their results")),
        ),
    );
  }

  async function open(token, pupil) {
    let work;
    try {
      work = await workOf(id, token);
    } catch (error) {
      if (error.status !== 403) throw error;
      forget("pupils", pupil);
      askWho();
      throw error;
    }
    welcome(work, token);
    const link = await shareBox(
      t("This link is yours alone. Keep it, to go on in any browser."),
      `/homework/${id}#pupil=${token}`,
      { isSecret: true },
    );
    const line = ({ word, first, verdict }) => [
      [own(word, homework.language), " ", hearButton(word, homework.language)],
      h("span", { class: first === "won" ? "win" : "loss" }, verdict),
    ];
    async function leaveDevice() {
      const question = IS_SITE
        ? t("Forget your name and your work on this device?")
        : t("Forget your name on this device? You will need your own link to go on.");
      if (!confirm(question)) return;
      if (IS_SITE) await call("DELETE", `/storage/homework/${id}/work`, { token });
      forget("pupils", work.id);
      for (const game of remembered("games")) if (game.token === token) forget("games", game.id);
      askWho();
    }
    const leave = actions(linkButton(t("Forget me on this device"), guard(leaveDevice)));
    const label =
      work.stage === "summary"
        ? t("Try the missed words again")
        : t("Go on: {place}", { place: work.place });
    draw(
      h("h2", {}, own(work.name)),
      h("p", { role: "status" }, work.summary),
      actions(
        work.stage !== "done" &&
          button(
            label,
            guard(() => playNextWord(id, work.id)),
            { class: "primary" },
          ),
        linkButton(t("Let someone else play"), askWho),
      ),
      problem,
      work.words.length > 0 &&
        table(t("Your words"), [t("Word"), t("Result")], work.words.map(line)),
      IS_SITE
        ? [work.words.length > 0 && forTheTeacher(homework, work), leave]
        : more(t("Go on somewhere else"), link.element, leave),
    );
  }

  const known = remembered("pupils").find(
    (each) => each.id === pupilHere() && each.homework === id,
  );
  const token = new URLSearchParams(here().hash.slice(1)).get("pupil") ?? known?.token;
  setAddress(here().pathname);
  askWho();
  if (token) await guard(() => open(token, known?.token === token && known.id))();
}
