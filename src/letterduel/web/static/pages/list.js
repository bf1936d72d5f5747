// A stored list: anybody with its link may play on it, and its owner may do the rest.

import { call, load, start } from "../api.js";
import { announce, button, fill, h, heading, linkButton, own, problems, ruled } from "../dom.js";
import { leaveOutTheGallows } from "../frame.js";
import { forget, recall, remember } from "../memory.js";
import { here, IS_SITE, leaveFor, setAddress } from "../navigation.js";
import { HANGMAN } from "../parts/first-game.js";
import * as forms from "../parts/forms.js";
import { dueText, homeworkForm } from "../parts/homework-form.js";
import { asOwner, downloadButtons, keepList, ownersLink } from "../parts/owner.js";
import { excerpt } from "../parts/reading.js";
import { shareBox, shareWords } from "../parts/share.js";
import { hearButton } from "../parts/speech.js";
import { wordCount } from "../text.js";
import { t } from "../translation.js";

const { actions, checkbox, more, row, valuesOf } = forms;

/** Resolves to a complaint if the link's token is not the owner's. */
async function takeOwnersLink(id) {
  const token = new URLSearchParams(here().hash.slice(1)).get("owner");
  if (!token) return "";
  const list = await call("GET", `/lists/${id}`, { token });
  setAddress(here().pathname);
  if (list.reading) keepList({ ...list, token });
  return list.reading ? "" : t("That owner’s link has been replaced, or is cut short.");
}

/** Those of the link, or else of the link that this browser last had. */
function playSettings(list) {
  const form = h(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    row(forms.livesField(), forms.themeField("classroom")),
    list.has_clues && checkbox("clue", t("Show the clue"), true),
    checkbox("hints", t("Allow hints"), true),
  );
  forms.restore(form, here().search ? forms.query() : recall("lists", list.id).settings);
  const { lives } = form.elements;
  if (!lives.validity.valid)
    lives.value = lives.validity.rangeOverflow ? lives.max : lives.defaultValue;
  remember("lists", list.id, { settings: valuesOf(form) });
  return form;
}

async function homeworkSection(list, guard) {
  const ask = asOwner(list.id);
  const all = await ask("GET", `/lists/${list.id}/homework`);
  const note = (ids) => remember("lists", list.id, { homework: ids });
  note(all.map((each) => each.id));
  async function set(settings) {
    const { id } = await ask("POST", `/lists/${list.id}/homework`, settings);
    note([id, ...recall("lists", list.id).homework]);
    await leaveFor(`/homework/${id}/results`);
  }
  const entry = ({ id, title, settings }) =>
    h(
      "li",
      {},
      h("a", { href: `/homework/${id}/results` }, own(title)),
      h("span", {}, dueText(settings)),
    );
  const form = homeworkForm(list, {}, t("Set the homework"), set, guard);
  return [
    h("h2", {}, t("Homework")),
    all.length > 0
      ? [ruled(all.map(entry)), more(t("Set more homework"), form)]
      : [
          h(
            "p",
            {},
            IS_SITE
              ? t("Each pupil plays every word once, and can send you a summary.")
              : t("Each pupil plays every word once, and you see how they did."),
          ),
          form,
        ],
  ];
}

async function freePlaySection(list, settings) {
  const link = () => `/lists/${list.id}?${new URLSearchParams(valuesOf(settings))}`;
  const share = await shareWords(
    t("Whoever has this link can play these words as often as they like. You get no results."),
    link(),
    recall("lists", list.id),
  );
  settings.addEventListener("input", () => {
    share.element.hidden = !settings.reportValidity();
    if (share.element.hidden) return;
    remember("lists", list.id, { settings: valuesOf(settings) });
    setAddress(link());
    share.update(link());
  });
  return [
    h("h2", {}, t("A link for free play")),
    settings,
    h("section", { class: "note" }, share.element),
  ];
}

async function ownerSection(list, guard) {
  if (IS_SITE)
    return h(
      "p",
      { class: "note" },
      t("This list is kept only in this browser, which may forget it. Download it to have a copy."),
    );
  const [ask, path] = [asOwner(list.id), `/lists/${list.id}`];
  const key = await shareBox(
    t("Keep it somewhere safe, and never give it to pupils."),
    ownersLink(list.id),
    { isSecret: true },
  );
  async function replace() {
    if (
      !confirm(t("Make a new owner’s link? The old one stops working, in every other browser too."))
    )
      return;
    keepList(await ask("POST", `${path}/token`));
    key.update(ownersLink(list.id));
    announce(t("The link is replaced."));
  }
  return h(
    "section",
    { class: "note" },
    h(
      "p",
      {},
      t(
        "A browser may forget that this list is yours. Your owner’s link opens the list and its results in any browser.",
      ),
    ),
    more(
      t("Show my owner’s link"),
      key.element,
      actions(linkButton(t("Replace the link"), guard(replace))),
    ),
  );
}

function wordsSection(list, guard) {
  const [ask, path] = [asOwner(list.id), `/lists/${list.id}`];
  async function duplicate() {
    const copy = await ask("POST", `${path}/copies`);
    keepList(copy);
    await leaveFor(`/lists/${copy.id}`);
  }
  async function remove() {
    if (!confirm(t("Delete this list, with all its games, homework and results?"))) return;
    await ask("DELETE", path);
    forget("lists", list.id);
    await leaveFor("/lists", "replace");
  }
  return [
    h("h2", {}, t("The words")),
    more(
      t("Show the words"),
      excerpt(list.reading, (word) => hearButton(word, list.language)),
    ),
    actions(
      downloadButtons(ask, `${path}/words`, list.name, guard),
      linkButton(t("Duplicate"), guard(duplicate)),
      h("a", { href: `/explore/hardest?words=${list.id}` }, t("Its hardest words")),
      linkButton(t("Delete the list"), guard(remove)),
    ),
  ];
}

export async function show(main, id) {
  const complaint = await takeOwnersLink(id);
  const list = await load("lists", id);
  const { element: problem, guard } = problems();
  keepList(list);
  if (!list.reading) remember("lists", id, { token: undefined });
  problem.textContent = complaint;

  const settings = playSettings(list);
  const chosen = () => recall("lists", id).settings;
  const isForAClass = chosen().theme === "classroom";
  if (isForAClass) leaveOutTheGallows();
  const link = (page, label) => h("a", { class: "button", href: `/lists/${id}/${page}` }, label);
  fill(
    main,
    heading(own(list.name), wordCount(list.words)),
    actions(
      button(
        isForAClass ? t("Guess the word") : t("Play Hangman"),
        guard(() => start({ ...HANGMAN, words: id, ...chosen() })),
        { class: "primary" },
      ),
      button(t("Play Ghost"), () => leaveFor(`/ghost?words=${id}&hints=${chosen().hints}`)),
      list.reading && [
        link("edit", t("Edit")),
        link("projector", t("Projector")),
        link("worksheet", t("Worksheet")),
      ],
    ),
    problem,
    list.reading && [
      await ownerSection(list, guard),
      await homeworkSection(list, guard),
      await freePlaySection(list, settings),
      wordsSection(list, guard),
    ],
  );
}
