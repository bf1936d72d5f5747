PRAGMA application_id = 1279549810;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE entrants (
    role TEXT, name TEXT, cheats INTEGER NOT NULL, fingerprint TEXT NOT NULL,
    PRIMARY KEY (role, name)
);
INSERT INTO "entrants" VALUES('executioner','cheating',1,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
INSERT INTO "entrants" VALUES('executioner','fair',0,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
INSERT INTO "entrants" VALUES('guesser','greedy',0,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
CREATE TABLE failures (role TEXT, name TEXT, reason TEXT NOT NULL, PRIMARY KEY (role, name));
CREATE TABLE games (
    guesser TEXT, executioner TEXT, number INTEGER, won INTEGER NOT NULL,
    guesses TEXT NOT NULL, held_words TEXT NOT NULL, forfeited_by TEXT, reason TEXT,
    PRIMARY KEY (guesser, executioner, number)
) WITHOUT ROWID;
INSERT INTO "games" VALUES('greedy','cheating',1,1,'d	e	n	r	u	h	m','der hund, -e	der hund, -e	der hund, -e	der hund, -e	der hund, -e	der hund, -e	der mund, -e	der mund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','cheating',2,1,'e	k	l	n	o	w','well–known',NULL,NULL);
INSERT INTO "games" VALUES('greedy','cheating',3,1,'d	e	n	r	u	h	m','der mund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','cheating',4,1,'d	e	n	r	u	h	m','der mund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','cheating',5,1,'d	e	n	r	u	h	m','der hund, -e	der hund, -e	der hund, -e	der hund, -e	der hund, -e	der hund, -e	der mund, -e	der mund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','cheating',6,1,'e	k	l	n	o	w','well–known',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',1,1,'d	e	n	r	u	h	m','der mund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',2,1,'d	e	n	r	u	h','der hund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',3,1,'e	k	l	n	o	w','well–known',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',4,1,'d	e	n	r	u	h','der hund, -e',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',5,1,'e	k	l	n	o	w','well–known',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',6,1,'d	e	n	r	u	h	m','der mund, -e',NULL,NULL);
CREATE TABLE printed (
    guesser TEXT, executioner TEXT, number INTEGER, role TEXT, text TEXT NOT NULL,
    PRIMARY KEY (guesser, executioner, number, role)
);
CREATE TABLE tournament (terms TEXT NOT NULL, words BLOB NOT NULL, secrets BLOB);
INSERT INTO "tournament" VALUES('{"seed": 1, "lives": 6, "length": null, "reveal": false, "move_time": 2.0, "bot_memory": 1024, "no_strategies": false, "words": "entries_l.txt", "secrets": null}',X'78014D8DC10E823010447FA5D93312C49BBF02C4347444C27689A59B9A10FEDDC593C7993779B393F808BA3B82E434637B709D3F992A47654D6133D25140722F9550B90B4E72E6F8970B987B6D9BEB6D91B5080DB67926BC15329AD21CA2CC56B29749FDF4FB0BA0E30BE20A27CB',NULL);
CREATE TABLE verdicts (
    board TEXT, guess TEXT, seconds REAL NOT NULL, cost REAL NOT NULL, best TEXT NOT NULL,
    proven INTEGER NOT NULL,
    PRIMARY KEY (board, guess)
) WITHOUT ROWID;
COMMIT;
