// Choosing who plays, before a game.

import { h } from "../shared/dom.js";
import { linkButton } from "../shared/elements.js";
import { NAME, option, textInput } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { prefer, preference } from "../shared/memory.js";
import { needsServer } from "../shared/needs-server.js";
import { t } from "../shared/translation.js";

const HERE = "here";
const FRIEND = "friend";

export const roomsNeed = () => needsServer(t("Playing live on several devices needs a server."));

/**
 * A seat's kind is HERE, FRIEND or a computer's name.
 * @param {{ legend: string, computers: Api.CatalogChoice[], least: number, most: number }} rules
 */
export function seatsEditor({ legend, computers, least, most }) {
  let made = 0;
  const newSeat = (kind = host.isShared ? FRIEND : HERE) => ({ key: made++, kind, name: "" });
  const seats = [{ ...newSeat(HERE), name: `${preference("name") ?? ""}` }, newSeat()];
  const kinds = [
    option([HERE, t("Someone here")]),
    host.isShared && option([FRIEND, t("A friend, by link")]),
    computers.map(({ name, title }) => option([name, t("Computer: {level}", { level: title })])),
  ];

  /** @type {(seat: typeof seats[0], at: number) => Tag} */
  function seatRow(seat, at) {
    const number = at + 1;
    /** @type {Handler} */
    const oninput = ({ target }) => (seat.kind = target.value);
    return h(
      "li",
      { key: seat.key },
      h(
        "select",
        { "aria-label": t("Seat {number}", { number }), value: seat.kind, oninput },
        kinds,
      ),
      seat.kind === HERE &&
        textInput({
          ...NAME,
          "aria-label": t("Seat {number}: name", { number }),
          placeholder: t("Name"),
          value: seat.name,
          oninput: ({ target }) => (seat.name = target.value),
        }),
      seats.length > least &&
        linkButton(t("Remove"), () => seats.splice(at, 1), {
          "aria-label": t("Remove seat {number}", { number }),
        }),
    );
  }

  return {
    draw: () =>
      h(
        "fieldset",
        {},
        h("legend", {}, legend),
        h("ol", { class: "seat-rows" }, seats.map(seatRow)),
        seats.length < most && linkButton(t("Add a seat"), () => seats.push(newSeat())),
        roomsNeed(),
      ),
    players() {
      const own = seats.find(({ kind }) => kind === HERE)?.name;
      if (own) prefer("name", own);
      return /** @type {Api.SeatWish[]} */ (
        seats.map(({ kind, name }) =>
          kind === HERE ? { name } : kind === FRIEND ? { open: true } : { computer: kind },
        )
      );
    },
  };
}
