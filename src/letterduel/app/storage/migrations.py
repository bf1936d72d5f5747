"""The scripts that bring a database up to date; its version is the number that it has run."""

import json
from typing import Any

MIGRATIONS = [
    """
    CREATE TABLE lists (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
    CREATE TABLE entries (
        list TEXT PRIMARY KEY REFERENCES lists ON DELETE CASCADE, packed BLOB NOT NULL
    );
    CREATE TABLE puzzles (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        puzzle TEXT REFERENCES puzzles ON DELETE CASCADE,
        body TEXT NOT NULL
    );
    CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL;
    CREATE INDEX games_by_puzzle ON games (puzzle) WHERE puzzle IS NOT NULL;
    """,
    "UPDATE games SET body = with_typed_state(body)",
    """
    CREATE TABLE editions (
        id TEXT PRIMARY KEY,
        list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        packed BLOB NOT NULL
    );
    INSERT INTO editions SELECT list, list, packed FROM entries;
    DROP TABLE entries;
    CREATE TABLE homework (
        id TEXT PRIMARY KEY,
        list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        body TEXT NOT NULL
    );
    CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
        holder TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        used INTEGER NOT NULL
    );
    CREATE TABLE tries (
        game TEXT PRIMARY KEY,
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        word TEXT NOT NULL,
        go INTEGER NOT NULL,
        status TEXT NOT NULL DEFAULT 'playing',
        misses INTEGER NOT NULL DEFAULT 0,
        hints INTEGER NOT NULL DEFAULT 0,
        hinted_move INTEGER,
        changed INTEGER NOT NULL,
        UNIQUE (pupil, word, go)
    );
    ALTER TABLE games ADD COLUMN pupil TEXT REFERENCES pupils ON DELETE CASCADE;
    CREATE INDEX editions_by_list ON editions (list);
    CREATE INDEX homework_by_list ON homework (list);
    CREATE INDEX pupils_by_homework ON pupils (homework);
    CREATE INDEX games_by_pupil ON games (pupil) WHERE pupil IS NOT NULL
    """,
    """
    ALTER TABLE tries RENAME COLUMN word TO row;
    UPDATE OR IGNORE tries SET row = in_lower_case(row);
    ALTER TABLE tries ADD COLUMN took_clue INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET body = json_set(body, '$.state.takes_any_word', json('true'))
        WHERE json_extract(body, '$.state.kind') = 'think'
        AND json_extract(body, '$.glance.status') = 'lost'
    """,
    """
    UPDATE games SET body = json_set(body, '$.state.executioner', 'any-word-suicide')
        WHERE json_extract(body, '$.state.executioner') = 'suicide';
    UPDATE games SET body = json_set(
        body, '$.state.executioner', 'suicide', '$.setup.executioner', 'suicide'
    ) WHERE json_extract(body, '$.state.executioner') = 'strict-suicide'
    """,
    """
    UPDATE games SET body = json_set(body, '$.setup.words', 'american')
        WHERE coalesce(
            json_extract(body, '$.setup.words'), json_extract(body, '$.setup.regex'),
            json_extract(body, '$.setup.grammar'), json_extract(body, '$.setup.compounds')
        ) IS NULL;
    UPDATE games SET body = json_set(
        body, '$.setup.words', json_extract(body, '$.setup.words') || '@1'
    ) WHERE list IS NULL AND json_extract(body, '$.setup.words') IS NOT NULL
    """,
]


def with_typed_state(body: str) -> str:
    """In version 1 a game's state was a loose record, and its rules were in the setup alone."""
    game = json.loads(body)
    setup, old = game["setup"], game["state"]
    if setup["game"] == "ghost":
        house = {key: setup[key] for key in ("bluffs", "auto_call", "accept_words")}
        rules = {key: setup[key] for key in ("letters_to_lose", "start")}
        return json.dumps(game | {"state": {"kind": "ghost", "house": house, **rules, **old}})
    won, finished = old.get("earlier_score", (0, 0))
    state: dict[str, Any]
    if setup["shape"] is None:
        guesses = [*zip(old["guesses"], old["held"][1:], old["proofs"], strict=True)]
        state = {"kind": "hangman", "secret": old["held"][0], "clue": old.get("clue")}
        state |= {"executioner": setup["executioner"], "length": setup["length"]}
        state["guesses"] = [[*guess, None] for guess in guesses]
    else:
        won = finished - won  # it counted the computer's wins
        state = {"kind": "think", "shape": setup["shape"]}
        state |= {"asked": old["asked"], "revealed": old["revealed"]}
        state["answers"] = [[answer[:2], answer[2]] for answer in old["answers"]]
    state["lives"] = setup["lives"]
    state["series"] = {"won": won, "finished": finished, "latest": old["earlier"]}
    glance = old["now"] | {"is_listed": old["is_listed"]}
    return json.dumps(
        game | {"state": state, "glance": glance, "puzzle_language": old.get("language")}
    )
