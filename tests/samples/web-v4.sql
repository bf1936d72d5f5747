PRAGMA application_id = 1279555426;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE editions (
        id TEXT PRIMARY KEY,
        list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        packed BLOB NOT NULL
    );
INSERT INTO "editions" VALUES('b943daf23d6d9a07d102b88b0e733df6','b943daf23d6d9a07d102b88b0e733df6',X'78012D8CB10D80300C0457895C33012BD0D0230A134C14610C387185D89D10A8FE757FFA0B043782D6414F3941E380518261A88CE425245923A5220DD0617ED1BC07184B7AB67F88D91DA65A2F4A9F50D7549545E93412FF3D8831DF0F12112441');
INSERT INTO "editions" VALUES('b943daf23d6d9a07d102b88b0e733df6.1','b943daf23d6d9a07d102b88b0e733df6',X'78012D8CB10D80300C0457895C330153D0230A134C14610C387185D89D2450FDEBFEF43708EE04BD83817282CE01A304C3D0184925245923A5228DE03157B41C01A6929EED1F6276A7A9B68BD267D42D356555BA8CC47F0F62CCCF0B18892459');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        puzzle TEXT REFERENCES puzzles ON DELETE CASCADE,
        body TEXT NOT NULL
    , pupil TEXT REFERENCES pupils ON DELETE CASCADE);
INSERT INTO "games" VALUES('4a86cb88ce4d6a8260cb8609eeb93406',1798912982,4,'b943daf23d6d9a07d102b88b0e733df6',NULL,'{"id":"4a86cb88ce4d6a8260cb8609eeb93406","setup":{"lives":4,"theme":"classroom","hints":true,"strict_accents":false,"game":"hangman","words":"b943daf23d6d9a07d102b88b0e733df6","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"base_forms":false,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":{"homework":"cba6fe27467a0b950e3b3ff58efb4219","title":"Pets","pupil":"08f0dcbc04c6dd7a8e3a4f5a86f1d7d3","go":1,"place":1,"total":2,"row":"kat"},"is_practice":false,"hides_words":false,"is_clue_taken":true,"state":{"kind":"hangman","executioner":"fair","lives":4,"length":null,"base_forms":false,"secret":"Kat","clue":null,"guesses":[["k","Kat",null,null],["a","Kat",null,null],["t","Kat",null,null]],"series":{"won":0,"finished":0,"latest":[]},"exercise":null},"glance":{"pattern":"kat","lives_left":4,"status":"won","is_listed":true},"move_number":3,"revision":4,"receipts":{"0":"c9d53d6b1f84e356","1":"8c3a0968b963f85d","2":"3a7add68692e8e8c"},"seating":0,"next":null,"series":null,"changed":1798912982.7853582}','08f0dcbc04c6dd7a8e3a4f5a86f1d7d3');
INSERT INTO "games" VALUES('ffb3093e7e5f7eaecac67062eb8fb411',1798912982,2,'b943daf23d6d9a07d102b88b0e733df6',NULL,'{"id":"ffb3093e7e5f7eaecac67062eb8fb411","setup":{"lives":4,"theme":"classroom","hints":true,"strict_accents":false,"game":"hangman","words":"b943daf23d6d9a07d102b88b0e733df6","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"base_forms":false,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","former":[]}],"host":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","puzzle":null,"puzzle_language":null,"homework":{"homework":"cba6fe27467a0b950e3b3ff58efb4219","title":"Pets","pupil":"08f0dcbc04c6dd7a8e3a4f5a86f1d7d3","go":1,"place":2,"total":2,"row":"dog"},"is_practice":false,"hides_words":false,"is_clue_taken":true,"state":{"kind":"hangman","executioner":"fair","lives":4,"length":null,"base_forms":false,"secret":"dog","clue":null,"guesses":[["z","dog",null,null]],"series":{"won":0,"finished":0,"latest":[]},"exercise":null},"glance":{"pattern":"___","lives_left":3,"status":"playing","is_listed":true},"move_number":1,"revision":2,"receipts":{"0":"8a6f0baa05c6ec5c"},"seating":0,"next":null,"series":null,"changed":1798912982.8021576}','08f0dcbc04c6dd7a8e3a4f5a86f1d7d3');
CREATE TABLE homework (
        id TEXT PRIMARY KEY,
        list TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
        body TEXT NOT NULL
    );
INSERT INTO "homework" VALUES('cba6fe27467a0b950e3b3ff58efb4219','b943daf23d6d9a07d102b88b0e733df6','{"id":"cba6fe27467a0b950e3b3ff58efb4219","list":"b943daf23d6d9a07d102b88b0e733df6","settings":{"title":"","lives":4,"clue":false,"hints":true,"strict_accents":false,"due":null},"key":"f1617908a2f6","revision":0}');
CREATE TABLE lists (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "lists" VALUES('b943daf23d6d9a07d102b88b0e733df6',1798912983,'{"id":"b943daf23d6d9a07d102b88b0e733df6","owner":"af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf","name":"Pets","has_clues":true,"reading":{"words":2,"language":"en","likely_language":null,"alphabet":"acdgot","format":"python","encoding":null,"sheet":null,"sheets":[],"column":null,"clue_column":null,"columns":[],"doubts":[],"dropped":[],"entries":[{"word":"cat","clue":"it purrs"},{"word":"dog","clue":"it barks"}],"rows":null},"strict_accents":false,"edits":1,"row_ids":{"cat":"kat"}}');
CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
        holder TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        used INTEGER NOT NULL
    );
INSERT INTO "pupils" VALUES('08f0dcbc04c6dd7a8e3a4f5a86f1d7d3','cba6fe27467a0b950e3b3ff58efb4219','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','Ann',1798912981);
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
INSERT INTO "tries" VALUES('4a86cb88ce4d6a8260cb8609eeb93406','08f0dcbc04c6dd7a8e3a4f5a86f1d7d3','kat',1,'won',0,0,NULL,1798912982,1);
INSERT INTO "tries" VALUES('ffb3093e7e5f7eaecac67062eb8fb411','08f0dcbc04c6dd7a8e3a4f5a86f1d7d3','dog',1,'playing',1,0,NULL,1798912982,1);
CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL;
CREATE INDEX games_by_puzzle ON games (puzzle) WHERE puzzle IS NOT NULL;
CREATE INDEX editions_by_list ON editions (list);
CREATE INDEX homework_by_list ON homework (list);
CREATE INDEX pupils_by_homework ON pupils (homework);
CREATE INDEX games_by_pupil ON games (pupil) WHERE pupil IS NOT NULL
    ;
COMMIT;
