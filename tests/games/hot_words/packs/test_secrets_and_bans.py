import pytest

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
    backup = mateo.get("/api/backup")
    assert (backup.status, b"zorblat" in backup.body) == (200, False)
    start(served)
    sheets = [f"/sheet/{name}" for name in served.pages.sheet_names() if name.startswith("hot-words")]
    for path in ("/", "/api/view", "/api/packs", "/api/secret-words", "/api/jalapenos.csv", *sheets):
        reply = mateo.get(path)
        assert (path, reply.status, b"zorblat" in reply.body) == (path, 200, False)


def test_a_secret_word_waits_until_it_is_dealt_and_then_goes(served, host):
    host.post("/api/secret-words", {"text": "zorblat"})
    start(served)
    abandon(served)
    assert host.get("/api/secret-words").json == {"yours": 1, "all": 1}
    assert b"Take mine out" in host.get("/sheet/hot-words/secret").body
    start(served)
    assert "zorblat" in piles(served)[0]
    for cards in (5, 0, 0, 0, 0, 0, 0, 0):
        served.hot_words_turn(cards)
    assert served.game["phase"] == "over"
    served.wait(60)
    served.phones[0].do("to_lobby")
    assert host.get("/api/secret-words").json == {"yours": 0, "all": 0}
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


def test_each_person_on_a_shared_phone_has_their_own_secret_words(served, host):
    served.phones[0].do("add_player", text="Ines")
    ines = next(player["id"] for player in served.view["players"] if player["name"] == "Ines")
    ten = {"text": ",".join("abcdefghij")}
    host.post("/api/secret-words", ten)
    assert host.post(f"/api/secret-words?player={ines}", ten).json == {"yours": 10, "all": 20}
    assert served.client(served.phones[1]).post(f"/api/secret-words/clear?player={ines}").status == 400
    assert host.post(f"/api/secret-words/clear?player={ines}").json == {"yours": 0, "all": 10}


def test_a_word_banned_in_a_game_does_not_come_back_in_it(served, host):
    pack = served.packs.add("Ours", [(word, None) for word in ("fig", "yak", "emu")])
    start(served, packs=[pack.id])
    host.post("/api/banned", {"word": "FIG"})
    served.restart()
    served.choose_heats()
    speaker, dealt = served.anyone("speak"), set()
    for _ in range(8):
        dealt.add(speaker.view["private"]["word"])
        served.wait(3)
        speaker.do("got_it")
    assert dealt == {"yak", "emu"}


@pytest.mark.parametrize(
    ("kind", "route", "body"),
    [
        ("banned", "/api/banned", {"word": "fig"}),
        ("jalapenos", "/api/jalapenos", {"text": "No verbs", "heat": "hot"}),
        ("jalapenos-off", "/api/jalapenos/switch", {"id": "en-um", "on": False}),
    ],
)
def test_a_damaged_list_is_named_and_left_alone_until_the_table_deletes_it(served, host, kind, route, body):
    shelf = served.table.store.shelves.of("hot-words", kind)
    item = shelf.put("A list", 1, {"not": "a list"})
    [move] = served.phones[0].moves("start", game="hot-words")
    for refused in (host.post(route, body), host.post("/api/move", move)):
        assert (refused.status, "is damaged" in refused.json["error"]) == (409, True)
    assert (shelf.items(), shelf.read(item.id, dict)) == ([item], {"not": "a list"})
    assert b"is damaged" in host.get("/sheet/hot-words/packs").body
    host.post("/api/damaged-lists/delete")
    served.phones[1].do("agree")
    assert host.post(route, body).status == 200
