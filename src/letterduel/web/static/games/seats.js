// Choosing who plays, before a game.

import { h } from "../shared/dom.js";
import { linkButton } from "../shared/elements.js";
import { NAME, option, textInput } from "../shared/forms.js";
import { prefer, preference } from "../shared/memory.js";
import { t } from "../shared/translation.js";

const HERE = "here";
const FRIEND = "friend";

/**
 * A seat's kind is HERE, FRIEND or a computer's name.
 * @param {Rooms} rooms
 * @param {{ legend: string, computers: Api.CatalogChoice[], least: number, most: number }} rules
 */
export function seatsEditor(rooms, { legend, computers, least, most }) {
  let made = 0;
  const newSeat = (kind = rooms.seats[0]?.[0] ?? HERE) => ({ key: made++, kind, name: "" });
  const seats = [{ ...newSeat(HERE), name: `${preference("name") ?? ""}` }, newSeat()];
  const kinds = [
    option([HERE, t("Someone here")]),
    rooms.seats.map(option),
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
        rooms.belowSeats,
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
