-- token sample
PRAGMA application_id = 1279555426;
PRAGMA user_version = 5;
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
INSERT INTO "games" VALUES('735e7bb1ab95b1ce9fdf1d66d188f91d',1798922400,5,NULL,NULL,'{"id":"735e7bb1ab95b1ce9fdf1d66d188f91d","setup":{"game":"hangman","words":"american","players":[{"name":"","computer":null,"open":false}],"executioner":"suicide","length":4,"base_forms":true,"shape":null,"clue":false,"lives":6,"theme":"gallows","hints":true,"strict_accents":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":null,"is_practice":false,"hides_words":false,"is_clue_taken":false,"state":{"kind":"hangman","executioner":"suicide","lives":6,"length":4,"base_forms":true,"secret":"done","clue":null,"guesses":[["q","done",null,null],["z","done",null,null],["x","done",null,null],["j","done",null,null],["v","done",null,null]],"series":{"won":0,"finished":0,"latest":[]},"exercise":null},"glance":{"pattern":"____","lives_left":1,"status":"playing","is_listed":true},"move_number":5,"revision":5,"receipts":{"0":"ad27beba6a4385c1","1":"d8adda2db7f6b75e","2":"33c42a01d06e24cd","3":"67f12d952038a57d","4":"7988e120561286d2"},"seating":0,"next":null,"series":null,"changed":1798922400.256743,"has_long_list":null,"events":[]}',NULL);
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
