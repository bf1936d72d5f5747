// A match with a friend and no server: after your move you send a link, and they answer with theirs.

import { query } from "../shared/address.js";
import { call } from "../shared/api.js";
import { h, thenRedraw } from "../shared/dom.js";
import { actions, note, small } from "../shared/elements.js";
import { nameField } from "../shared/fields.js";
import { Form, inlineForm, submit } from "../shared/forms.js";
import { prefer, preference } from "../shared/memory.js";
import { setAddress } from "../shared/navigation.js";
import { Problem } from "../shared/problem.js";
import { sender, shareBox } from "../shared/share.js";
import { t } from "../shared/translation.js";
import { fileButton, fitsALink } from "./sharing.js";
import { standIn } from "./stand-ins.js";

/** @type {Record<string, string>} */
const NOTICES = {
  old: t("That link is an old one. Here is the game as it stands now."),
  own: t("That is the link that you sent. Your friend will answer with one of their own."),
  altered: t(
    "That link does not follow from your game, so nothing has changed. Send your last link again, and ask for a new answer.",
  ),
};

/** @returns {Promise<Company>} */
export async function post(
  /** @type {import("../games/session.js").Session<Api.GhostView>} */ session,
) {
  const [share, send, problem] = [await shareBox(), sender(), new Problem()];
  const naming = new Form(nameField, { name: preference("name") });
  let notice = NOTICES[query().link];
  let parcel = "";
  setAddress(`/games/${session.id}`);

  function isDue() {
    const { result, rounds } = session.game;
    return result ? rounds.at(-1)?.steps.at(-1)?.seat === session.seats[0] : !session.isMyTurn;
  }

  async function pack() {
    const { id, token, game } = session;
    parcel = "";
    const packed =
      isDue() && (await call("GET /parcels/{kind}/{id}", { kind: "games", id, token }));
    if (packed && game === session.game) parcel = packed;
    standIn(`/games/${id}`, parcel && fitsALink(parcel) ? path() : "");
  }
  const repack = () => thenRedraw(pack().catch((error) => (notice = error.message)));
  session.onChange(({ hasMoved }) => {
    if (hasMoved) notice = "";
    repack();
  });
  repack();

  const rename = problem.guard(() => {
    const { name = "" } = naming.values;
    prefer("name", name);
    return session.fillSeat(session.seats[0], { name });
  });
  const path = () => `/open/${parcel}`;

  const sending = () => [
    actions(
      fitsALink(parcel)
        ? send.button(t("Send your move"), share.linkFor(path()), "primary")
        : fileButton(path(), session.game.title),
    ),
    send.box(),
  ];

  return {
    waiting: t("Send your move, and wait for your friend’s link."),
    above: (hasSheet) => [
      notice && h("p", { class: "doubt", role: "alert" }, notice),
      parcel && hasSheet && sending(),
    ],
    // The keys are of no use until the answer has come.
    hand: () => parcel && sending(),
    below: () =>
      note(
        parcel && fitsALink(parcel) && share.draw(t("Send this link to your friend"), path()),
        h(
          "p",
          {},
          small(
            t(
              "Each link holds the whole game so far. Send yours by any chat or mail, and open the one that comes back.",
            ),
          ),
        ),
        inlineForm(rename, naming.draw(), submit(t("Use this name"), "")),
        problem.draw(),
      ),
  };
}
