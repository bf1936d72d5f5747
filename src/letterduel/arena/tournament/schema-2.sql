-- What version 2 adds to version 1.

CREATE TABLE failures (role TEXT, name TEXT, reason TEXT NOT NULL, PRIMARY KEY (role, name));

CREATE TABLE printed (
    guesser TEXT, executioner TEXT, number INTEGER, role TEXT, text TEXT NOT NULL,
    PRIMARY KEY (guesser, executioner, number, role)
);

CREATE TABLE verdicts (
    board TEXT, guess TEXT, seconds REAL NOT NULL, cost REAL NOT NULL, best TEXT NOT NULL,
    proven INTEGER NOT NULL,
    PRIMARY KEY (board, guess)
) WITHOUT ROWID;
