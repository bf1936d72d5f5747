-- Token b23661d4e87d65d80c3d60e2146707d8 holds the first game's seats.
PRAGMA application_id = 1279555426;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        list TEXT PRIMARY KEY REFERENCES lists ON DELETE CASCADE, packed BLOB NOT NULL
    );
INSERT INTO "entries" VALUES('52f8423c957357afa47cdca8e6670af2',X'78012DCBC10E40301084E15769F6ECD08393A3D7C0A1188DA4B6B1B51111EF8E72FDBF9993D82DA0CAD01155CC1E654C54180A8EBD3A9F65C45BC09BCC48CFB4A1BA556B510A98BA8786A03FF47092729B04AB8287EFC21AC2750330F82254');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        puzzle TEXT REFERENCES puzzles ON DELETE CASCADE,
        body TEXT NOT NULL
    );
INSERT INTO "games" VALUES('f90126f8ae52d5750cef69bfe11c34ed',1798212190,2,'52f8423c957357afa47cdca8e6670af2',NULL,'{"id":"f90126f8ae52d5750cef69bfe11c34ed","setup":{"words":"52f8423c957357afa47cdca8e6670af2","regex":null,"alphabet":null,"compounds":null,"variant":"ghost","rule":"standard","min_length":null,"game":"ghost","players":[{"name":"Ann","computer":null,"open":false},{"name":"Bo","computer":null,"open":false}],"bluffs":false,"auto_call":true,"accept_words":false,"letters_to_lose":5,"start":"","hints":true},"seats":[{"name":"Ann","computer":null,"holder":"4ebf774afa70a47b20144fb73c5494fb627933fec5c43705a4360849f1c58809"},{"name":"Bo","computer":null,"holder":"4ebf774afa70a47b20144fb73c5494fb627933fec5c43705a4360849f1c58809"}],"host":"4ebf774afa70a47b20144fb73c5494fb627933fec5c43705a4360849f1c58809","puzzle":null,"is_practice":false,"state":{"moves":[["add","b"],["add","bä"]],"unproven":[]},"move_number":2,"revision":2,"receipts":{"0":"7e23d153b57b374c","1":"99b6f57924a5cf3c"},"next":null,"series":null,"changed":1798212190.9782867}');
INSERT INTO "games" VALUES('44a45fe952454f1c0ab6f21d4c0638c5',1798212190,2,'52f8423c957357afa47cdca8e6670af2',NULL,'{"id":"44a45fe952454f1c0ab6f21d4c0638c5","setup":{"lives":6,"theme":"gallows","hints":true,"game":"hangman","words":"52f8423c957357afa47cdca8e6670af2","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"fb1f82419545bb289383ff235543d9beff7e690dbfb5969f06620c6ea910f89a"}],"host":"fb1f82419545bb289383ff235543d9beff7e690dbfb5969f06620c6ea910f89a","puzzle":null,"is_practice":false,"state":{"first_word":"bären","guesses":["ä","x"],"held":["Bären","Bären","Bären"],"proofs":[null,null],"played":["bären",["ä","x"]],"score":[0,0],"earlier":[],"now":{"pattern":"_ä___","lives_left":5,"status":"playing"},"is_listed":true},"move_number":2,"revision":2,"receipts":{"0":"5f385366bd3c2eaa","1":"38c83dc099c9f800"},"next":null,"series":null,"changed":1798212190.9872487}');
INSERT INTO "games" VALUES('5711723f1025fb9e082ded9ab77c6eea',1798212190,3,'52f8423c957357afa47cdca8e6670af2',NULL,'{"id":"5711723f1025fb9e082ded9ab77c6eea","setup":{"lives":6,"theme":"gallows","hints":true,"game":"hangman","words":"52f8423c957357afa47cdca8e6670af2","players":[{"name":"","computer":"greedy","open":false}],"executioner":"fair","length":null,"shape":"_____","clue":false},"seats":[{"name":"","computer":"greedy","holder":null},{"name":"","computer":null,"holder":"247f2f39f3d79273c7a2d1ac1cc60d88b1191ff452ab50dfdee237317e048fe0"}],"host":"247f2f39f3d79273c7a2d1ac1cc60d88b1191ff452ab50dfdee237317e048fe0","puzzle":null,"is_practice":false,"state":{"answers":[["b",null,[0]],["e",null,[3]]],"asked":["n",null],"revealed":null,"played":null,"score":[0,0],"earlier":[],"now":{"pattern":"b__e_","lives_left":6,"status":"playing"},"is_listed":true},"move_number":5,"revision":3,"receipts":{"1":"eb1968fe7c4392b9","3":"044291d93024e1a3"},"next":null,"series":null,"changed":1798212190.9966078}');
INSERT INTO "games" VALUES('363285a6e664698f7a3d419780deccf5',1798212191,2,NULL,'5c51aaf15dad04970a6042a8968a4afb','{"id":"363285a6e664698f7a3d419780deccf5","setup":{"lives":6,"theme":"gallows","hints":true,"game":"hangman","words":"american","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"shape":null,"clue":true},"seats":[{"name":"","computer":null,"holder":"bbb7feadbadbee79bd4d148e4d5f4627a905f92f048103eb4c91f5bbcce6dab9"}],"host":"bbb7feadbadbee79bd4d148e4d5f4627a905f92f048103eb4c91f5bbcce6dab9","puzzle":"5c51aaf15dad04970a6042a8968a4afb","is_practice":false,"state":{"held":["zebra","zebra","zebra"],"language":"en","clue":null,"guesses":["e","q"],"proofs":[null,null],"played":["",["e","q"]],"score":[0,0],"earlier":[],"now":{"pattern":"_e___","lives_left":5,"status":"playing"},"is_listed":true},"move_number":2,"revision":2,"receipts":{"0":"b05754f351cc9cb0","1":"1979e5989240a0f3"},"next":null,"series":null,"changed":1798212191.00835}');
CREATE TABLE lists (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "lists" VALUES('52f8423c957357afa47cdca8e6670af2',1798212190,'{"id":"52f8423c957357afa47cdca8e6670af2","owner":"32c1d18c8967b9c8b15832c1c7d160db0429cd9d36be44187375a9b8124507ea","name":"your words","has_clues":true,"reading":{"words":1,"language":"de","likely_language":"de","alphabet":"benrä","format":"csv","encoding":"utf-8","sheet":null,"sheets":[],"column":"1 (Wort)","clue_column":"2 (Tipp)","columns":["1 (Wort)","2 (Tipp)"],"doubts":[],"dropped":[{"reason":"as a title, header or comment","count":1,"examples":["Wort, Tipp"]}],"entries":[{"word":"Bären","clue":"bears"}]}}');
CREATE TABLE puzzles (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "puzzles" VALUES('5c51aaf15dad04970a6042a8968a4afb',1798212191,'{"id":"5c51aaf15dad04970a6042a8968a4afb","owner":"8ca5adec895eb55d84561427f5380693bd37cfef39699afae857a425e6c717b4","setup":{"lives":6,"theme":"gallows","hints":true,"secret":"zebra","language":"en","clue":""},"pattern":"_____"}');
CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL;
CREATE INDEX games_by_puzzle ON games (puzzle) WHERE puzzle IS NOT NULL;
COMMIT;
