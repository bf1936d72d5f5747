PRAGMA application_id = 1279549810;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entrants (
    role TEXT, name TEXT, cheats INTEGER NOT NULL, fingerprint TEXT NOT NULL,
    PRIMARY KEY (role, name)
);
INSERT INTO "entrants" VALUES('executioner','fair',0,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
INSERT INTO "entrants" VALUES('executioner','cheating',1,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
INSERT INTO "entrants" VALUES('guesser','greedy',0,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
CREATE TABLE games (
    guesser TEXT, executioner TEXT, number INTEGER, won INTEGER NOT NULL,
    guesses TEXT NOT NULL, held_words TEXT NOT NULL, forfeited_by TEXT, reason TEXT,
    PRIMARY KEY (guesser, executioner, number)
) WITHOUT ROWID;
INSERT INTO "games" VALUES('greedy','cheating',1,1,'l	i	b	f	h','bill	bill	bill	fill	hill	hill',NULL,NULL);
INSERT INTO "games" VALUES('greedy','cheating',2,1,'l	i	b	f	h','hill',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',1,1,'l	a	f	h','half',NULL,NULL);
INSERT INTO "games" VALUES('greedy','fair',2,1,'l	i	b	f	h','hill',NULL,NULL);
CREATE TABLE tournament (terms TEXT NOT NULL, words BLOB NOT NULL, secrets BLOB);
INSERT INTO "tournament" VALUES('{"seed": 1, "lives": 6, "length": null, "reveal": false, "move_time": 2.0, "bot_memory": 1024, "words": "ills.txt", "secrets": null}',X'7801AB56CA4BCC4D55B25250CACCC929D62BA92851D251502ACF2F4A29060A462B250185412269503A2331270DC4CF00F163411245A985A5A979C999A9200D79A5393940C19CC4BCF4D2C47490B920915A004FF02039',NULL);
COMMIT;
