-- token sample
PRAGMA application_id = 1279555426;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE editions (
        id TEXT PRIMARY KEY,
        list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        packed BLOB NOT NULL
    );
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        puzzle TEXT REFERENCES puzzles ON DELETE CASCADE,
        body TEXT NOT NULL
    , pupil TEXT REFERENCES pupils ON DELETE CASCADE);
INSERT INTO "games" VALUES('0aee3be095cc0cca022250f702d7681a',1798922397,2,NULL,NULL,'{"id":"0aee3be095cc0cca022250f702d7681a","setup":{"lives":6,"theme":"gallows","hints":true,"strict_accents":false,"game":"hangman","words":"american","players":[{"name":"","computer":null,"open":false}],"executioner":"suicide","length":4,"base_forms":true,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":null,"is_practice":false,"hides_words":false,"is_clue_taken":false,"state":{"kind":"hangman","executioner":"suicide","lives":6,"length":4,"base_forms":true,"secret":"easy","clue":null,"guesses":[["q","easy",null,null],["z","zero",null,null]],"series":{"won":0,"finished":0,"latest":[]},"exercise":null},"glance":{"pattern":"z___","lives_left":5,"status":"playing","is_listed":true},"move_number":2,"revision":2,"receipts":{"0":"a6866505f75fc175","1":"5bfd0c6f62144f8a"},"seating":0,"next":null,"series":null,"changed":1798922397.3758543}',NULL);
INSERT INTO "games" VALUES('22d63685de7572fa51e66f8f79177da0',1798922397,5,NULL,NULL,'{"id":"22d63685de7572fa51e66f8f79177da0","setup":{"lives":6,"theme":"gallows","hints":true,"strict_accents":false,"game":"hangman","words":"american","players":[{"name":"","computer":null,"open":false}],"executioner":"strict-suicide","length":4,"base_forms":true,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":null,"is_practice":false,"hides_words":false,"is_clue_taken":false,"state":{"kind":"hangman","executioner":"strict-suicide","lives":6,"length":4,"base_forms":true,"secret":"folk","clue":null,"guesses":[["q","folk",null,null],["z","folk",null,null],["x","folk",null,null],["j","folk",null,null],["v","folk",null,null]],"series":{"won":0,"finished":0,"latest":[]},"exercise":null},"glance":{"pattern":"____","lives_left":1,"status":"playing","is_listed":true},"move_number":5,"revision":5,"receipts":{"0":"88348f7f9691ef65","1":"6abc68bd0c6aee32","2":"e777ae9b544c4ede","3":"dee2b6de033a99ee","4":"10a33002c696febf"},"seating":0,"next":null,"series":null,"changed":1798922397.406287}',NULL);
CREATE TABLE homework (
        id TEXT PRIMARY KEY,
        list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        body TEXT NOT NULL
    );
CREATE TABLE lists (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
        holder TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        used INTEGER NOT NULL
    );
CREATE TABLE puzzles (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
CREATE TABLE tries (
        game TEXT PRIMARY KEY,
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        row TEXT NOT NULL,
        go INTEGER NOT NULL,
        status TEXT NOT NULL DEFAULT 'playing',
        misses INTEGER NOT NULL DEFAULT 0,
        hints INTEGER NOT NULL DEFAULT 0,
        hinted_move INTEGER,
        changed INTEGER NOT NULL, took_clue INTEGER NOT NULL DEFAULT 0,
        UNIQUE (pupil, row, go)
    );
CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL;
CREATE INDEX games_by_puzzle ON games (puzzle) WHERE puzzle IS NOT NULL;
CREATE INDEX editions_by_list ON editions (list);
CREATE INDEX homework_by_list ON homework (list);
CREATE INDEX pupils_by_homework ON pupils (homework);
CREATE INDEX games_by_pupil ON games (pupil) WHERE pupil IS NOT NULL
    ;
COMMIT;
