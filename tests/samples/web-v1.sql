-- Token f82678876b3955b84d04f311e5a1daf9 holds the first game's seats.
PRAGMA application_id = 1279555426;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        list TEXT PRIMARY KEY REFERENCES lists ON DELETE CASCADE, packed BLOB NOT NULL
    );
INSERT INTO "entries" VALUES('8c5377e214d20672c08c685df10c66d9',X'78012DCBC10E40301084E15769F6ECD08393A3D7C0A1188DA4B6B1B51111EF8E72FDBF9993D82DA0CAD01155CC1E654C54180A8EBD3A9F65C45BC09BCC48CFB4A1BA556B510A98BA8786A03FF47092729B04AB8287EFC21AC2750330F82254');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        puzzle TEXT REFERENCES puzzles ON DELETE CASCADE,
        body TEXT NOT NULL
    );
INSERT INTO "games" VALUES('bd9c56573006502e4ea9c7aac59aabb2',1798209834,2,'8c5377e214d20672c08c685df10c66d9',NULL,'{"id":"bd9c56573006502e4ea9c7aac59aabb2","setup":{"words":"8c5377e214d20672c08c685df10c66d9","regex":null,"alphabet":null,"compounds":null,"variant":"ghost","rule":"standard","min_length":null,"game":"ghost","players":[{"name":"Ann","computer":null,"open":false},{"name":"Bo","computer":null,"open":false}],"bluffs":false,"auto_call":true,"accept_words":false,"letters":5,"start":"","hints":true},"seats":[{"name":"Ann","computer":null,"holder":"49e42f581d188e5597d14cfb0d4d28fd29ed2d9c03bea1d743bc17f3e9a9f924"},{"name":"Bo","computer":null,"holder":"49e42f581d188e5597d14cfb0d4d28fd29ed2d9c03bea1d743bc17f3e9a9f924"}],"host":"49e42f581d188e5597d14cfb0d4d28fd29ed2d9c03bea1d743bc17f3e9a9f924","puzzle":null,"is_practice":false,"state":{"moves":[["add","b"],["add","bä"]],"unproven":[]},"move_number":2,"revision":2,"receipts":{"0":"4834c1f740a74a7e","1":"232d83d566340754"},"next":null}');
INSERT INTO "games" VALUES('0881a10a17ffacfd9efe59501274b972',1798209834,2,'8c5377e214d20672c08c685df10c66d9',NULL,'{"id":"0881a10a17ffacfd9efe59501274b972","setup":{"lives":6,"theme":"gallows","hints":true,"game":"hangman","words":"8c5377e214d20672c08c685df10c66d9","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"50263b21571b253c8af52f919a1173ea71a514c00ab6c737bbf5d3ebb36c55ce"}],"host":"50263b21571b253c8af52f919a1173ea71a514c00ab6c737bbf5d3ebb36c55ce","puzzle":null,"is_practice":false,"state":{"first_word":"bären","guesses":["ä","x"],"held":["Bären","Bären","Bären"],"proofs":[null,null],"played":["bären",["ä","x"]],"score":[0,0],"earlier":[],"now":{"pattern":"_ä___","lives_left":5,"status":"playing"},"is_listed":true},"move_number":2,"revision":2,"receipts":{"0":"43464b16b28f451f","1":"403acb8554cdc3c1"},"next":null}');
INSERT INTO "games" VALUES('1ee2f5a6a9d365e56c9a6e2706afeb4a',1798209834,5,'8c5377e214d20672c08c685df10c66d9',NULL,'{"id":"1ee2f5a6a9d365e56c9a6e2706afeb4a","setup":{"lives":6,"theme":"gallows","hints":true,"game":"hangman","words":"8c5377e214d20672c08c685df10c66d9","players":[{"name":"","computer":"greedy","open":false}],"executioner":"fair","length":null,"shape":"_____","clue":false},"seats":[{"name":"","computer":"greedy","holder":null},{"name":"","computer":null,"holder":"968c51a331ed4b3aef20c1a5368305738f049bd5cde1bfd22faeb6c0dacdcc2b"}],"host":"968c51a331ed4b3aef20c1a5368305738f049bd5cde1bfd22faeb6c0dacdcc2b","puzzle":null,"is_practice":false,"state":{"answers":[["b",null,[0]],["e",null,[3]]],"asked":["n",null],"revealed":null,"played":null,"score":[0,0],"earlier":[],"now":{"pattern":"b__e_","lives_left":6,"status":"playing"},"is_listed":true},"move_number":5,"revision":5,"receipts":{"1":"4e30e15997aec0fc","3":"68253148ed49afec"},"next":null}');
INSERT INTO "games" VALUES('05de797a7fb4184cf8b6f650f2855000',1798209834,2,NULL,'55b618f45b0042b0fd16368db6cd9140','{"id":"05de797a7fb4184cf8b6f650f2855000","setup":{"lives":6,"theme":"gallows","hints":true,"game":"hangman","words":"american","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"shape":null,"clue":true},"seats":[{"name":"","computer":null,"holder":"522ad226dda3ca8e11c45310be0e62e119f82e80f5b570360624fb431d321f94"}],"host":"522ad226dda3ca8e11c45310be0e62e119f82e80f5b570360624fb431d321f94","puzzle":"55b618f45b0042b0fd16368db6cd9140","is_practice":false,"state":{"held":["zebra","zebra","zebra"],"language":"en","clue":null,"guesses":["e","q"],"proofs":[null,null],"played":["",["e","q"]],"score":[0,0],"earlier":[],"now":{"pattern":"_e___","lives_left":5,"status":"playing"},"is_listed":true},"move_number":2,"revision":2,"receipts":{"0":"059b8b12fd6b2c96","1":"717af06301b9c301"},"next":null}');
CREATE TABLE lists (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "lists" VALUES('8c5377e214d20672c08c685df10c66d9',1798209834,'{"id":"8c5377e214d20672c08c685df10c66d9","owner":"fd3053c1e1d8491b6383c90368c7a0020125227862b353f618e8fcd25519fdec","name":"your words","has_clues":true,"reading":{"words":1,"language":"de","likely_language":"de","alphabet":"benrä","format":"csv","encoding":"utf-8","sheet":null,"sheets":[],"column":"1 (Wort)","clue_column":"2 (Tipp)","columns":["1 (Wort)","2 (Tipp)"],"doubts":[],"dropped":[{"reason":"as a title, header or comment","count":1,"examples":["Wort, Tipp"]}],"entries":[{"word":"Bären","clue":"bears"}]}}');
CREATE TABLE puzzles (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "puzzles" VALUES('55b618f45b0042b0fd16368db6cd9140',1798209834,'{"id":"55b618f45b0042b0fd16368db6cd9140","owner":"4115fd1d204d1e121aaec553bcc98863609fef3bbfc6a71c4e5a26ca45abfc07","setup":{"lives":6,"theme":"gallows","hints":true,"secret":"zebra","language":"en","clue":""},"pattern":"_____"}');
CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL;
CREATE INDEX games_by_puzzle ON games (puzzle) WHERE puzzle IS NOT NULL;
COMMIT;
