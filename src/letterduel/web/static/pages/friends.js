import { call, catalog } from "../api.js";
import { fill, h, heading, problems, ruled } from "../dom.js";
import { remember, remembered } from "../memory.js";
import { IS_SITE, leaveFor } from "../navigation.js";
import * as forms from "../parts/forms.js";
import { smallBoard } from "../parts/letters.js";
import { needsServer } from "../parts/needs-server.js";
import { ROOMS_NEED } from "../parts/seats.js";
import { momentOf } from "../text.js";
import { t } from "../translation.js";

const { actions, field, row, textInput } = forms;

export async function show(main) {
  const { element: problem, guard } = problems();

  async function setWord() {
    await proposing;
    const { id, token, pattern } = await call("POST", "/puzzles", { body: forms.valuesOf(form) });
    remember("puzzles", id, { token, pattern });
    await leaveFor(`/puzzles/${id}`);
  }

  const language = forms.languageField(await catalog(), t("Tell from the word"));
  const menu = language.querySelector("select");
  let isChosen = false;
  let proposing;
  menu.addEventListener("change", () => (isChosen = menu.value !== ""));
  function propose(event) {
    const asking = call("POST", "/lists/preview?format=lines", {
      body: new Blob([event.target.value]),
    });
    proposing = asking.then(
      (found) => isChosen || (menu.value = found.likely_language ?? ""),
      () => {},
    );
  }

  const form = h(
    "form",
    { onsubmit: guard(setWord) },
    row(
      field(
        t("Word or phrase"),
        textInput("secret", { required: true, maxlength: 256, onchange: propose }),
      ),
      field(
        t("Clue, if you like"),
        textInput("clue", { maxlength: 256, autocapitalize: "sentences" }),
      ),
    ),
    row(language, forms.livesField(), forms.themeField()),
    forms.accentsField(),
    forms.checkbox("hints", t("Allow hints"), true),
    problem,
    actions(forms.submit(t("Make the link"))),
  );
  const earlier = remembered("puzzles").filter((puzzle) => puzzle.token);
  const entry = ({ id, pattern, seen }) =>
    h("li", {}, h("a", { href: `/puzzles/${id}` }, momentOf(seen)), smallBoard(pattern));
  fill(
    main,
    heading(t("With friends"), t("Nobody needs an account: a link is enough.")),
    h("h2", {}, IS_SITE ? t("Share this screen") : t("Open a room")),
    IS_SITE
      ? needsServer(ROOMS_NEED)
      : h("p", {}, t("Everyone plays live on their own device, and a computer can take any seat.")),
    actions(
      h(
        "a",
        { class: "button", href: "/ghost?role=room" },
        IS_SITE ? t("Play {game}", { game: t("Ghost") }) : t("A Ghost room"),
      ),
      h(
        "a",
        { class: "button", href: "/hangman?role=room" },
        IS_SITE ? t("Play {game}", { game: t("Hangman") }) : t("A Hangman room"),
      ),
    ),
    h("h2", {}, t("Set a word")),
    h(
      "p",
      {},
      IS_SITE
        ? t("Each friend gets a game of their own. The word travels inside the link.")
        : t(
            "Each friend gets a game of their own, and you see how they fare. The link does not contain the word.",
          ),
    ),
    form,
    earlier.length > 0 && [h("h2", {}, t("Words that you have set")), ruled(earlier.map(entry))],
  );
}
