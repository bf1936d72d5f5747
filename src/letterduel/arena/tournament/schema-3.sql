-- Version 3 is a tournament of Ghost. It has these two tables in place of Hangman's.

DROP TABLE games;
CREATE TABLE games (
    first TEXT, second TEXT, number INTEGER, won INTEGER,
    fragments TEXT NOT NULL, forfeited_by TEXT, reason TEXT,
    PRIMARY KEY (first, second, number)
) WITHOUT ROWID;

DROP TABLE printed;
CREATE TABLE printed (
    first TEXT, second TEXT, number INTEGER, role TEXT, text TEXT NOT NULL,
    PRIMARY KEY (first, second, number, role)
);
