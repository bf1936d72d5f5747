// Choosing who plays, before a game.

import { button, fill, h, linkButton } from "../dom.js";
import { IS_SITE } from "../navigation.js";
import { nameInput, option } from "./forms.js";
import { needsServer } from "./needs-server.js";
import { t } from "../translation.js";

const HERE = "here";
const FRIEND = "friend";
export const ROOMS_NEED = t("Playing live on several devices needs a server.");

/** A seat's kind is HERE, FRIEND or a computer's name. */
export function seatsEditor({ legend, computers, least, most }) {
  const newSeat = () => ({ kind: IS_SITE ? HERE : FRIEND, name: "" });
  const seats = [{ kind: HERE, name: "" }, newSeat()];
  const list = h("div");

  function seatRow(seat, at) {
    const label = t("Seat {number}", { number: at + 1 });
    const name = nameInput(null, {
      "aria-label": t("Seat {number}: name", { number: at + 1 }),
      placeholder: t("Name"),
      value: seat.name,
      hidden: seat.kind !== HERE,
      oninput: () => (seat.name = name.value),
    });
    const kind = h(
      "select",
      {
        "aria-label": label,
        onchange: () => {
          seat.kind = kind.value;
          name.hidden = seat.kind !== HERE;
        },
      },
      option([HERE, t("Someone here")], seat.kind),
      !IS_SITE && option([FRIEND, t("A friend, by link")], seat.kind),
      computers.map((each) =>
        option([each.name, t("Computer: {level}", { level: each.title })], seat.kind),
      ),
    );
    const remove = () => {
      seats.splice(at, 1);
      render();
    };
    const removal = { class: "link", "aria-label": t("Remove seat {number}", { number: at + 1 }) };
    return h("li", {}, kind, name, seats.length > least && button(t("Remove"), remove, removal));
  }

  function add() {
    seats.push(newSeat());
    render();
  }

  function render() {
    fill(
      list,
      h("ol", { class: "seat-rows" }, seats.map(seatRow)),
      seats.length < most && linkButton(t("Add a seat"), add),
    );
  }

  render();
  return {
    element: h("fieldset", {}, h("legend", {}, legend), list, IS_SITE && needsServer(ROOMS_NEED)),
    players: () =>
      seats.map(({ kind, name }) =>
        kind === HERE ? { name } : kind === FRIEND ? { open: true } : { computer: kind },
      ),
  };
}
