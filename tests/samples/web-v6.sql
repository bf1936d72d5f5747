-- token sample
PRAGMA application_id = 1279555426;
PRAGMA user_version = 6;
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
INSERT INTO "games" VALUES('99c94ba7cd97e431e38000b6a098c752',1798945483,4,NULL,NULL,'{"id":"99c94ba7cd97e431e38000b6a098c752","setup":{"game":"ghost","words":"german@2","regex":null,"alphabet":null,"compounds":null,"variant":"ghost","rule":"standard","min_length":null,"familiar":true,"strict_accents":false,"grammar":null,"players":[{"name":"","computer":null,"open":false},{"name":"","computer":null,"open":false}],"bluffs":false,"auto_call":true,"accept_words":false,"letters_to_lose":5,"start":"","hints":true,"guided":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]},{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":null,"is_practice":false,"hides_words":false,"is_clue_taken":false,"state":{"kind":"ghost","house":{"bluffs":false,"auto_call":true,"accept_words":false},"letters_to_lose":5,"start":"","moves":[["add","h"],["add","hu"],["add","hun"],["add","hund"]],"unproven":[],"is_guided":false,"draw":{"agreed":[],"declined_by":null},"exercise":null},"glance":null,"move_number":4,"revision":4,"receipts":{"0":"4d7d33158251b9c0","1":"948451538a02fa93","2":"38ce334ca90dffd5","3":"56cc99bd5b3b8d0e"},"seating":0,"next":null,"series":null,"changed":1798945483.5846472,"has_long_list":null,"events":[]}',NULL);
INSERT INTO "games" VALUES('06123d3ab97ba827ccf45286743dde74',1798945483,4,NULL,NULL,'{"id":"06123d3ab97ba827ccf45286743dde74","setup":{"game":"ghost","words":"american@2","regex":null,"alphabet":null,"compounds":null,"variant":"ghost","rule":"standard","min_length":null,"familiar":true,"strict_accents":false,"grammar":null,"players":[{"name":"","computer":null,"open":false},{"name":"","computer":null,"open":false}],"bluffs":false,"auto_call":true,"accept_words":false,"letters_to_lose":5,"start":"","hints":true,"guided":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]},{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":null,"is_practice":false,"hides_words":false,"is_clue_taken":false,"state":{"kind":"ghost","house":{"bluffs":false,"auto_call":true,"accept_words":false},"letters_to_lose":5,"start":"","moves":[["add","w"],["add","wi"],["add","wif"],["add","wifi"]],"unproven":[],"is_guided":false,"draw":{"agreed":[],"declined_by":null},"exercise":null},"glance":null,"move_number":4,"revision":4,"receipts":{"0":"0c707b6bbbdc3a09","1":"df76b88a45b02852","2":"f39ad318db598475","3":"549c45c416dcc8a1"},"seating":0,"next":null,"series":null,"changed":1798945483.609386,"has_long_list":null,"events":[]}',NULL);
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
