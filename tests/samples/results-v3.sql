PRAGMA application_id = 1279549810;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE entrants (
    role TEXT, name TEXT, cheats INTEGER NOT NULL, fingerprint TEXT NOT NULL,
    PRIMARY KEY (role, name)
);
INSERT INTO "entrants" VALUES('player','easy',0,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
INSERT INTO "entrants" VALUES('player','perfect',0,'068ba53caf4bb89bc84341e5e0a9e860e078799a9e9f3cd8f2b19c3fc4cec936');
INSERT INTO "entrants" VALUES('player','bo',0,'db076f76db4f267f756b09f14efc9d9bd367ebead549f43fd40186ca1a23b087');
CREATE TABLE failures (role TEXT, name TEXT, reason TEXT NOT NULL, PRIMARY KEY (role, name));
INSERT INTO "failures" VALUES('player','bo','it has no file');
CREATE TABLE games (
    first TEXT, second TEXT, number INTEGER, won INTEGER,
    fragments TEXT NOT NULL, forfeited_by TEXT, reason TEXT,
    PRIMARY KEY (first, second, number)
) WITHOUT ROWID;
INSERT INTO "games" VALUES('easy','perfect',1,0,'d	do	dov	dove',NULL,NULL);
INSERT INTO "games" VALUES('easy','perfect',3,0,'c	ca	cat	cats	catsu	catsup',NULL,NULL);
INSERT INTO "games" VALUES('perfect','easy',2,0,'d	do	dov	dove',NULL,NULL);
INSERT INTO "games" VALUES('perfect','easy',4,1,'c	ca	car	carv	carve',NULL,NULL);
CREATE TABLE printed (
    first TEXT, second TEXT, number INTEGER, role TEXT, text TEXT NOT NULL,
    PRIMARY KEY (first, second, number, role)
);
INSERT INTO "printed" VALUES('easy','perfect',1,'first','hello');
CREATE TABLE tournament (terms TEXT NOT NULL, words BLOB NOT NULL, secrets BLOB);
INSERT INTO "tournament" VALUES('{"game": "ghost", "variant": "ghost", "rule": "standard", "min_length": 4, "familiar": false, "seed": 1, "opening": 1, "longest": 100, "move_time": 2.0, "bot_memory": 1024, "no_strategies": false, "words": "your words", "secrets": null, "given_by": {"words": "your words"}}',X'780135CDC10980300C85E15542CE4ED055C443D45884DA6ADA2822EE6E43F1F4FE7C973C18696374807752812BC99CB1036CE1A0C791494CEAE6623191FC7B72839275B79A5313DB8C439545F8508ED35A6F075143A818287A256F6F4DDE0FC3AC29FA',NULL);
CREATE TABLE verdicts (
    board TEXT, guess TEXT, seconds REAL NOT NULL, cost REAL NOT NULL, best TEXT NOT NULL,
    proven INTEGER NOT NULL,
    PRIMARY KEY (board, guess)
) WITHOUT ROWID;
INSERT INTO "verdicts" VALUES('c','',0.1,0.0,'',1);
INSERT INTO "verdicts" VALUES('ca','',0.1,1.0,'cat',1);
INSERT INTO "verdicts" VALUES('car','',0.1,1.0,'carv',1);
INSERT INTO "verdicts" VALUES('carv','',0.1,0.0,'',1);
INSERT INTO "verdicts" VALUES('carve','',0.1,1.0,'',1);
INSERT INTO "verdicts" VALUES('cat','',0.1,0.0,'',1);
INSERT INTO "verdicts" VALUES('cats','',0.1,1.0,'catsu',1);
INSERT INTO "verdicts" VALUES('catsu','',0.1,0.0,'',1);
INSERT INTO "verdicts" VALUES('catsup','',0.1,1.0,'',1);
INSERT INTO "verdicts" VALUES('d','',0.1,0.0,'',1);
INSERT INTO "verdicts" VALUES('do','',0.1,1.0,'dov',1);
INSERT INTO "verdicts" VALUES('dov','',0.1,0.0,'',1);
INSERT INTO "verdicts" VALUES('dove','',0.1,1.0,'',1);
COMMIT;
