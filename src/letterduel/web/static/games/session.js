// This browser's part in one game: it hears every change, and sends each move until it counts.

import { call, engine, load } from "../api.js";
import { remember, tokenFor } from "../memory.js";
import { IS_SITE, leaveFor, leaving, listen, whileHere } from "../navigation.js";
import { t } from "../translation.js";

const pause = (attempt) =>
  whileHere(new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** attempt, 4000))));

export class Session extends EventTarget {
  #moves = Promise.resolve();
  #heldToken;
  #clock;
  /** Whether the seat to move has used up its time. */
  isOverdue = false;
  isGone = false;

  constructor(sitting) {
    super();
    this.game = sitting.game;
    this.path = `/games/${this.game.id}`;
    this.#seat(sitting);
    this.#startClock(sitting.waited);
    if (!this.game.homework) this.#listen(0); // nobody else moves in homework
    // Another tab may have taken a seat or, where no server tells of it, moved.
    const isNews = ({ key }) =>
      this.token !== this.#heldToken || (IS_SITE && key?.endsWith(this.game.id));
    listen(window, "storage", (event) => isNews(event) && this.#reload());
    leaving().addEventListener("abort", () => clearTimeout(this.#clock));
  }

  static async open(id) {
    const sitting = await load("games", id);
    const token = !tokenFor("games", id) && tokenFor("games", sitting.game.series);
    if (!token) return new Session(sitting);
    remember("games", id, { token });
    return new Session(await load("games", id));
  }

  get token() {
    return tokenFor("games", this.game.id);
  }

  get isMyTurn() {
    return !this.isGone && this.seats.includes(this.game.turn);
  }

  get isPlayer() {
    return !this.isGone && (this.seats.length > 0 || this.isHost);
  }

  on(name, handler) {
    this.addEventListener(name, (event) => handler(event.detail));
  }

  /**
   * Moves go out in order, and it resolves to whether this one was played. One that `isForNow`
   * answers the position on show, and is dropped if that has passed by the time it can go.
   */
  play(move, isForNow = true) {
    const number = this.game.move_number;
    const send = () => (!isForNow || number === this.game.move_number) && this.#send(move);
    return (this.#moves = this.#moves.then(send));
  }

  async change(method, path, body) {
    this.#accept(await call(method, this.path + path, { body, token: this.token }));
  }

  async hint() {
    this.say(t("Thinking…"));
    const asking = call("GET", `${this.path}/hint`, { token: this.token });
    this.say(
      await asking.then(
        ({ hint }) => hint,
        (error) => error.message,
      ),
    );
  }

  async rematch(body) {
    const { game } = await call("POST", `${this.path}/rematch`, { body, token: this.token });
    remember("games", game.id, { token: this.token });
    await leaveFor(`/games/${game.id}`);
  }

  say(text) {
    this.#emit("message", text);
  }

  async #send(move) {
    if (!this.isMyTurn) return false;
    const body = { ...move, number: this.game.move_number };
    this.say("");
    for (let attempt = 0; ; attempt++) {
      try {
        await this.change("POST", "/moves", body);
        if (attempt) this.#emit("connection", "");
        return true;
      } catch (error) {
        if (![0, 429, 502, 503].includes(error.status)) {
          this.say(error.message);
          if ([403, 404, 409].includes(error.status)) await this.#reload();
          return false;
        }
        this.#emit("connection", `${error.message} ${t("Your move will be sent again.")}`);
        await pause(attempt);
      }
    }
  }

  #listen(attempt) {
    const onView = (game) => {
      attempt = 0;
      this.#emit(
        "connection",
        game.trouble ? t("The computer cannot move: {why}.", { why: game.trouble }) : "",
      );
      // A socket has no token, so of an exercise it learns only that something has changed.
      const isNews = game.revision > this.game.revision;
      if (game.seating === this.game.seating && !(game.exercise && isNews)) this.#show(game);
      else this.#reload();
    };
    const onClose = async (isGone) => {
      if (isGone) return this.#vanish();
      await pause(attempt);
      // Where sockets are blocked, asking again and again keeps the game going.
      if (attempt && !(await this.#reload())) this.#emit("connection", t("Reconnecting…"));
      if (!this.isGone) this.#listen(attempt + 1);
    };
    engine.watch(this.game.id, { onView, onClose, signal: leaving() });
  }

  #reload() {
    const { token } = this; // a seat may be taken meanwhile, and then the answer is not for us
    return load("games", this.game.id).then(
      (sitting) => (token === this.token && this.#accept(sitting), true),
      (error) => error.status === 404 && (this.#vanish(), true),
    );
  }

  #vanish() {
    this.isGone = true;
    this.#emit("connection", t("This game has been deleted, along with its words."));
    this.#emit("change", this.game);
  }

  #startClock(waited) {
    const left = this.game.patience - waited;
    const expire = () => {
      this.isOverdue = true;
      this.#emit("change", this.game);
    };
    clearTimeout(this.#clock);
    this.isOverdue = left <= 0;
    if (left > 0 && this.game.is_shared) this.#clock = setTimeout(expire, 1000 * left);
  }

  #seat({ your_seats: seats, is_host: isHost, lost_seat: lostSeat, token }) {
    if (token) for (const id of [this.game.series, this.game.id]) remember("games", id, { token });
    this.#heldToken = this.token;
    Object.assign(this, { seats, isHost, lostSeat });
  }

  #accept(sitting) {
    if (sitting.game.seating < this.game.seating) return;
    const place = () => `${this.seats} ${this.isHost}`;
    const before = place();
    this.#seat(sitting);
    if (!this.#show(sitting.game, sitting.waited) && place() !== before)
      this.#emit("change", this.game);
  }

  /** Listeners hear the game as it was before. */
  #show(game, waited = 0) {
    const before = this.game;
    if (game.revision <= before.revision) return false;
    this.game = game;
    this.#startClock(waited);
    this.#emit("change", before);
    return true;
  }

  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
