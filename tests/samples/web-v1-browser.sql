PRAGMA application_id = 1279555426;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        list TEXT PRIMARY KEY REFERENCES lists ON DELETE CASCADE, packed BLOB NOT NULL
    );
INSERT INTO "entries" VALUES('4193848da8c6c2d33f2ea8af8d7dd37c',X'78014D524D6FDB300CFD2B84CF45D1B4C9DAEC96DB76EFA5287AA02DC6164C8BAE64250886FDF7519402EC423E3E3E7E88F69F2EE042DD4FE84EC12FC8A97B808E318C19C74287CCAC0C852D7A4A4A7C763D612C2AF5696BE04295F249825152358336E7420CD2473410B1AF5EAEC53BAAA54E2E64711EE6E2278C164F12938145B879B913B9815C338910D8EB025F6520E7B6EFEF0D1213AD099019AE3E6C75E229DC346207682F2F4355DA67A512385CEC14CA44510CDB44B032FA60F4A956AE7E6C65132698F2B2B6EC24E2C8410A38DBD2DAE68A3C2748DED1156F4DD6330E33F43EBAFFDA60D898E25DA1399033AC84C3BDD377D62ACB97ED94D727C02671135F0FF22119060C10751878FB46AA747EB4A2777D09631C2929D7AEAFE9F49D096BDB5FC8676DE924CC74BBDF05A3AE2FDA54CAF072E27324AD0943FB318E4F8F4F0FB037FB62F6B9DA43E15FCCEECCEECD1E2CFB5AF56F45F356F5CF051F8FC5EE8CDFFD28F8B576D817ACF0EBEF3FA5D1C9C8');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        puzzle TEXT REFERENCES puzzles ON DELETE CASCADE,
        body TEXT NOT NULL
    );
INSERT INTO "games" VALUES('a3e5864e44c020ee32e1cc3b55c6b6c5',1798551294,1,'4193848da8c6c2d33f2ea8af8d7dd37c',NULL,'{"id":"a3e5864e44c020ee32e1cc3b55c6b6c5","setup":{"lives":8,"theme":"gallows","hints":true,"game":"hangman","words":"4193848da8c6c2d33f2ea8af8d7dd37c","players":[{"name":"","computer":null,"open":false}],"executioner":"fair","length":null,"shape":null,"clue":false},"seats":[{"name":"","computer":null,"holder":"8e3ff53ae6493dab1f8e2896f409ccf9f3b1719c21618af04a69778bd183f408"}],"host":"8e3ff53ae6493dab1f8e2896f409ccf9f3b1719c21618af04a69778bd183f408","puzzle":null,"is_practice":false,"state":{"first_word":"crab","guesses":["z"],"held":["crab","crab"],"proofs":[null],"played":["crab",["z"]],"score":[0,0],"earlier":[],"now":{"pattern":"____","lives_left":7,"status":"playing"},"is_listed":true},"move_number":1,"revision":1,"receipts":{"0":"30123c81c0dd0a4d"},"next":null,"series":null,"changed":1798551294.0144954}');
CREATE TABLE lists (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "lists" VALUES('4193848da8c6c2d33f2ea8af8d7dd37c',1798551293,'{"id":"4193848da8c6c2d33f2ea8af8d7dd37c","owner":"22de182060577d5d87896012b174868b9c9d3c7350e4744502dc53944e04837b","name":"Animals","has_clues":true,"reading":{"words":19,"language":null,"likely_language":null,"alphabet":"abcdehiklmnorstuvw","format":"csv","encoding":"utf-8","sheet":null,"sheets":[],"column":"1 (word)","clue_column":"2 (clue)","columns":["1 (word)","2 (clue)","3 (count)"],"doubts":[],"dropped":[{"reason":"as a title, header or comment","count":1,"examples":["word, clue, count"]}],"entries":[{"word":"bear","clue":"It sleeps all winter"},{"word":"beast","clue":"Any wild animal"},{"word":"beaver","clue":"It builds dams"},{"word":"bison","clue":"It roams the plains"},{"word":"boar","clue":"A wild pig"},{"word":"camel","clue":"It has humps"},{"word":"cobra","clue":"A hooded snake"},{"word":"crab","clue":"It walks sideways"},{"word":"crow","clue":"A black bird"},{"word":"deer","clue":"It has antlers"},{"word":"dove","clue":"A bird of peace"},{"word":"duck","clue":"It quacks"},{"word":"hare","clue":"It raced a tortoise"},{"word":"horse","clue":"You can ride it"},{"word":"mole","clue":"It digs"},{"word":"moose","clue":"The largest deer"},{"word":"mouse","clue":"It squeaks"},{"word":"mule","clue":"Half a donkey"},{"word":"sea lion","clue":"It barks on rocks"}]}}');
CREATE TABLE puzzles (
        id TEXT PRIMARY KEY, used INTEGER NOT NULL, body TEXT NOT NULL
    );
INSERT INTO "puzzles" VALUES('0ef6abaaff65f549d504a1400eba4334',1798551292,'{"id":"0ef6abaaff65f549d504a1400eba4334","owner":"8273c3a099e9b4e18355413a13aaf8fc639e22ba3693fefd1907ddef4137943a","setup":{"lives":6,"theme":"gallows","hints":true,"secret":"zebra","language":"en","clue":""},"pattern":"_____"}');
CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL;
CREATE INDEX games_by_puzzle ON games (puzzle) WHERE puzzle IS NOT NULL;
COMMIT;
