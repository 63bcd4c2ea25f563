import gzip

from appliance.games.hot_words.packs.secret_words import SecretWords
from appliance.kit.shelf import SECRET


def piles(served):
    return [[word[0] for word in pile] for pile in served.table.moment.state.match.state.words]


def all_words(served):
    return {word for pile in piles(served) for word in pile}


def start(served, **options):
    served.phones[0].do("start", game="hot-words", options=options)


def abandon(served):
    served.phones[0].do("to_lobby")
    served.phones[1].do("agree")


def test_secret_words_come_up_early_even_after_a_restart(served, host):
    reply = host.post("/api/secret-words", {"text": "zorblat, quux (a, b) / qux"})
    assert reply.json == {"yours": 2, "all": 2}
    served.restart()
    start(served)
    assert {"zorblat", "quux (a, b)"} <= {word for pile in piles(served) for word in pile[:4]}


def test_nothing_that_a_phone_can_fetch_holds_a_secret_word(served, host):
    host.post("/api/secret-words", {"text": "zorblat"})
    mateo = served.client(served.phones[1])
    assert mateo.get("/api/secret-words").json == {"yours": 0, "all": 1}
    # The same word from another player is taken in like any other.
    assert mateo.post("/api/secret-words", {"text": "zorblat"}).json == {"yours": 1, "all": 2}
    mateo.post("/api/backup")
    served.phones[0].do("agree")
    assert b"zorblat" not in gzip.decompress(mateo.get("/api/backup").body)
    start(served)
    sheets = [f"/sheet/{name}" for name in served.pages.sheet_names() if name.startswith("hot-words")]
    for path in ("/", "/api/view", "/api/packs", "/api/secret-words", "/api/jalapenos.csv", *sheets):
        reply = mateo.get(path)
        assert (path, reply.status, b"zorblat" in reply.body) == (path, 200, False)


def test_a_secret_word_waits_until_it_is_dealt_and_then_goes(served, host):
    host.post("/api/secret-words", {"text": "zorblat"})
    start(served)
    abandon(served)
    start(served)
    assert "zorblat" in piles(served)[0]
    for cards in (5, 0, 0, 0, 0, 0, 0, 0):
        served.hot_words_turn(cards)
    assert served.game["phase"] == "over"
    served.wait(60)
    served.phones[0].do("to_lobby")
    start(served)
    assert "zorblat" not in all_words(served)


def test_secret_words_are_gone_the_next_night(served, host):
    host.post("/api/secret-words", {"text": "zorblat"})
    served.table.begin_night()
    assert host.get("/api/secret-words").json == {"yours": 0, "all": 0}
    start(served)
    assert "zorblat" not in all_words(served)
    assert SecretWords(served.table.store.shelves.of("hot-words", SECRET), 1).shuffle_in({}) == []


def test_a_player_has_a_few_secret_words_and_can_take_out_only_their_own(served, host):
    served.client(served.phones[1]).post("/api/secret-words", {"text": "zorblat"})
    host.post("/api/secret-words", {"text": ",".join("abcdefghi")})
    assert "Leave out 2 words" in host.post("/api/secret-words", {"text": "x, y, z"}).json["error"]
    assert host.get("/api/secret-words").json == {"yours": 9, "all": 10}
    assert host.post("/api/secret-words/clear").json == {"yours": 0, "all": 1}


def test_a_banned_word_is_not_dealt_until_it_is_allowed_again(served, host):
    pack = served.packs.add("Ours", [("Sofa / couch", None), ("fig", None)])
    assert host.post("/api/banned", {"word": "sofa"}).json == {"banned": ["sofa"]}
    assert served.view["notes"][-1]["text"] == "Zenta bans “sofa”."
    start(served, packs=[pack.id])
    assert all_words(served) == {"fig"}
    abandon(served)
    host.post("/api/banned", {"word": "fig"})
    [move] = served.phones[0].moves("start", game="hot-words")
    assert "is banned" in host.post("/api/move", {**move, "options": {"packs": [pack.id]}}).json["error"]
    assert host.post("/api/banned/remove", {"word": "SOFA"}).json == {"banned": ["fig"]}
    start(served, packs=[pack.id])
    assert all_words(served) == {"Sofa"}


def test_a_ban_holds_a_secret_word_back_until_it_is_lifted(served, host):
    host.post("/api/banned", {"word": "zorblat"})
    host.post("/api/secret-words", {"text": "Zorblat / zorb, quux"})
    start(served)
    assert {"Zorblat", "quux"} & all_words(served) == {"quux"}
    abandon(served)
    host.post("/api/banned/remove", {"word": "zorblat"})
    start(served)
    assert "Zorblat" in all_words(served)


def test_a_damaged_list_of_bans_does_not_stop_a_game(served, host):
    served.table.store.shelves.of("hot-words", "banned").put("Banned words", 1, {"not": "a list"})
    assert host.post("/api/banned", {"word": "fig"}).json == {"banned": ["fig"]}
    start(served)
    assert served.game["phase"] == "heat"
