// This browser's part in one game: it hears every change, and sends each move until it counts.

import { call, engine, isRefusal, load } from "../shared/api.js";
import { drawn, redraw } from "../shared/dom.js";
import { remember, tokenFor } from "../shared/memory.js";
import { leaveFor, leaving, listen, whileHere } from "../shared/navigation.js";
import { messageOf } from "../shared/problem.js";
import { t } from "../shared/translation.js";
import { hasOthers } from "./unfinished.js";

/** @typedef {{ hasMoved: boolean, events: Api.EventView[] }} News */

const pause = (/** @type {number} */ attempt) =>
  whileHere(new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** attempt, 4000))));

/** @template {View} [Game=View] */
export class Session {
  #moves = Promise.resolve(true);
  /** @type {string | null} */
  #heldToken = null;
  /** @type {((news: News) => void)[]} */
  #listeners = [];
  /** @type {number[]} */
  seats = [];
  isHost = false;
  /** @type {number | null} */
  lostSeat = null;
  isGone = false;
  /** A hint, or why a move was refused. */
  message = "";
  /** What stands between this browser and the game. */
  trouble = "";

  constructor(/** @type {Api.YourGame} */ yours) {
    this.game = /** @type {Game} */ (yours.game);
    this.id = this.game.id;
    this.#seat(yours);
    /** When the game last changed, by this browser's clock. */
    this.changed = Date.now() - 1000 * yours.waited;
    if (!this.game.homework) this.#watch(0); // nobody else moves in homework
    // Another tab may have taken a seat, or moved.
    listen(window, "storage", ({ key }) => {
      if (key?.endsWith(this.id) || this.token !== this.#heldToken) this.#reload();
    });
  }

  static async open(/** @type {string} */ id) {
    const yours = await load("games", id);
    const token = !tokenFor("games", id) && tokenFor("games", yours.game.series);
    if (!token) return new Session(yours);
    remember("games", id, { token });
    return new Session(await load("games", id));
  }

  get token() {
    return tokenFor("games", this.id);
  }

  get isMyTurn() {
    return !this.isGone && this.seats.some((seat) => seat === this.game.turn);
  }

  get isPlayer() {
    return !this.isGone && (this.seats.length > 0 || this.isHost);
  }

  get hasOthers() {
    return hasOthers(this.game, this.seats);
  }

  get #key() {
    return { id: this.id, token: this.token };
  }

  onChange(/** @type {(news: News) => void} */ listener) {
    this.#listeners.push(listener);
  }

  /**
   * Moves go out in order, and it resolves to whether this one was played. One that `isForNow`
   * answers the position on show, and is dropped if that has passed by the time it can go.
   * @param {Omit<Api.NewMove, "number">} move
   */
  play(move, isForNow = true) {
    const number = this.game.move_number;
    const send = () => (!isForNow || number === this.game.move_number) && this.#send(move);
    return (this.#moves = this.#moves.then(send));
  }

  /** @type {(seat: number, body: Api.NewPlayer) => Promise<void>} */
  async fillSeat(seat, body) {
    this.#accept(await call("PUT /games/{id}/seats/{seat}", { ...this.#key, seat, body }));
  }

  async freeSeat(/** @type {number} */ seat) {
    try {
      this.#accept(await call("DELETE /games/{id}/seats/{seat}", { ...this.#key, seat }));
    } catch (error) {
      this.#say(messageOf(error));
    }
  }

  async takeClue() {
    this.#accept(await call("POST /games/{id}/clue", this.#key));
  }

  async hint() {
    this.#say(t("Thinking…"));
    this.#say(await call("GET /games/{id}/hint", this.#key).then(({ hint }) => hint, messageOf));
  }

  async rematch(/** @type {Api.Rematch | undefined} */ body = undefined) {
    const { game } = await call("POST /games/{id}/rematch", { ...this.#key, body });
    remember("games", game.id, { token: this.token });
    await leaveFor(`/games/${game.id}`);
  }

  #say(/** @type {string} */ text) {
    this.message = text;
    const line = drawn(".message");
    if (text) line?.scrollIntoView({ block: "nearest" });
  }

  #report(/** @type {string} */ trouble) {
    this.trouble = trouble;
    redraw();
  }

  async #send(/** @type {Omit<Api.NewMove, "number">} */ move) {
    if (!this.isMyTurn) return false;
    const body = { ...move, number: this.game.move_number };
    this.#say("");
    for (let attempt = 0; ; attempt++) {
      try {
        this.#accept(await call("POST /games/{id}/moves", { ...this.#key, body }));
        if (attempt) this.#report("");
        return true;
      } catch (error) {
        if (!isRefusal(error, 0, 429, 502, 503)) {
          this.#say(messageOf(error));
          if (isRefusal(error, 403, 404, 409)) await this.#reload();
          return false;
        }
        this.#report(`${messageOf(error)} ${t("Your move will be sent again.")}`);
        await pause(attempt);
      }
    }
  }

  #watch(/** @type {number} */ attempt) {
    engine.watch(this.id, {
      signal: leaving(),
      onView: (game) => {
        attempt = 0;
        const why = game.trouble;
        this.#report(why ? t("The computer cannot move: {why}.", { why }) : "");
        // A socket has no token, so of an exercise it learns only that something has changed.
        const isNews = game.revision > this.game.revision;
        if (game.seating === this.game.seating && !(game.exercise && isNews)) this.#show(game);
        else this.#reload();
      },
      onClose: async (isGone) => {
        if (isGone) return this.#vanish();
        await pause(attempt);
        // Where sockets are blocked, asking again and again keeps the game going.
        if (attempt && !(await this.#reload())) this.#report(t("Reconnecting…"));
        if (!this.isGone) this.#watch(attempt + 1);
      },
    });
  }

  /** Resolves to whether an answer came. */
  #reload() {
    const { token } = this; // a seat may be taken meanwhile, and then the answer is not for us
    return load("games", this.id, { isQuiet: true }).then(
      (yours) => (token === this.token && this.#accept(yours), true),
      (error) => isRefusal(error, 404) && (this.#vanish(), true),
    );
  }

  #vanish() {
    this.isGone = true;
    this.#report(t("This game has been deleted, along with its words."));
  }

  #seat(/** @type {Api.YourGame} */ { your_seats, is_host, lost_seat, token }) {
    if (token) for (const id of [this.game.series, this.id]) remember("games", id, { token });
    this.#heldToken = this.token;
    [this.seats, this.isHost, this.lostSeat] = [your_seats, is_host, lost_seat];
  }

  #accept(/** @type {Api.YourGame} */ yours) {
    if (yours.game.seating < this.game.seating) return;
    const place = () => `${this.seats} ${this.isHost}`;
    const before = place();
    this.#seat(yours);
    if (!this.#show(yours.game, yours.waited) && place() !== before)
      this.#tell({ hasMoved: false, events: [] });
  }

  /** @type {(game: View, waited?: number) => boolean} Whether it is newer than the one on show. */
  #show(game, waited = 0) {
    if (game.revision <= this.game.revision) return false;
    const heard = this.game.move_number;
    this.game = /** @type {Game} */ (game);
    this.changed = Date.now() - 1000 * waited;
    const events = game.events.filter(({ move }) => move > heard);
    this.#tell({ hasMoved: game.move_number > heard, events });
    return true;
  }

  #tell(/** @type {News} */ news) {
    if (news.hasMoved) this.message = "";
    for (const listener of this.#listeners) listener(news);
    redraw();
  }
}
