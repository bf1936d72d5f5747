-- A file of arena results, of version 1. A change needs a new VERSION in results.py.

CREATE TABLE tournament (terms TEXT NOT NULL, words BLOB NOT NULL, secrets BLOB);

CREATE TABLE entrants (
    role TEXT, name TEXT, cheats INTEGER NOT NULL, fingerprint TEXT NOT NULL,
    PRIMARY KEY (role, name)
);

CREATE TABLE games (
    guesser TEXT, executioner TEXT, number INTEGER, won INTEGER NOT NULL,
    guesses TEXT NOT NULL, held_words TEXT NOT NULL, forfeited_by TEXT, reason TEXT,
    PRIMARY KEY (guesser, executioner, number)
) WITHOUT ROWID;
