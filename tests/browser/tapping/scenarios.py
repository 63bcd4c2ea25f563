"""Games played by taps. Add a function to SCENARIOS and it is played.

One scenario of each game taps every move. Those that call `play_both_ends` skip the middle.
"""

from tests.browser.tapping.situations import restart


def three_phones_play_just_chillin(evening):
    zenta, *_ = evening.arrive("Zenta", "Mateo", "Heidi")
    zenta.do("move start", game="just-chillin")
    evening.play()
    zenta.do("move skip_reveal", "move to_lobby")


def two_share_a_phone_at_just_chillin(evening):
    [zenta] = evening.arrive("Zenta")
    zenta.do("sheet menu", "sheet people", "move add_player", text="Mateo")
    zenta.close_sheets()
    evening.add_extras(3)
    zenta.do("move start", game="just-chillin")
    evening.play_both_ends()


def four_phones_play_hot_words_with_passes(evening):
    zenta, *_ = evening.arrive("Zenta", "Mateo", "Heidi", "Omar")
    zenta.do("sheet setup", "sheet hot-words", "field passes", "move start")
    evening.play()


def a_tie_breaker_with_a_shared_phone(evening):
    party = evening.party
    phones = party.seat(3)
    phones[0].do("add_player", text="Omar")
    phones[0].do("start", game="hot-words")
    while party.game["phase"] != "tie_ready":
        party.hot_words_turn(0)
    for phone in phones:
        evening.pick_up(phone)
    evening.play(until=lambda: party.game["phase"] != "tie_ready")
    party.ring()
    evening.play()


def eight_people_play_just_chillin_twice(evening):
    party = evening.party
    [zenta] = evening.arrive("Zenta")
    evening.add_extras(6)
    [last] = evening.arrive("Ada")
    dealt_in = set()
    for starter in (zenta, last):
        starter.do("move start", game="just-chillin")
        assert len(party.game["seats"]) == 6
        dealt_in |= set(party.game["seats"])
        evening.play_both_ends()
        starter.do("move skip_reveal")
    assert len(dealt_in) == 8


def twenty_four_people_play_hot_words(evening):
    [zenta] = evening.arrive("Zenta")
    evening.add_extras(22)
    evening.arrive("Ada")
    zenta.do("sheet setup", "move shuffle_teams")
    zenta.do("move start", game="hot-words")
    assert [len(team["players"]) for team in evening.party.game["teams"]] == [6] * 4
    evening.play_both_ends(seconds_a_step=30)


def a_second_night_with_partly_different_people(evening):
    party = evening.party
    zenta, mateo, *_ = party.seat(5)
    zenta.do("start", game="just-chillin")
    party.play_just_chillin()
    zenta_id, mateo_id = zenta.id, mateo.id
    restart(party)
    [noor] = evening.arrive("Noor")
    noor.do("move start_fresh")
    # One comes back with the same phone, and one with a new one.
    evening.pick_up(zenta).do("post /api/join")
    new_phone = evening.pick_up()
    new_phone.do("sheet seats")
    new_phone.use(next(control for control in new_phone.look() if control.label == "Mateo"))
    evening.add_extras(1)
    players = party.view["players"]
    assert [player["name"] for player in players[:3]] == ["Noor", "Zenta", "Mateo"]
    assert [player["id"] for player in players[1:3]] == [zenta_id, mateo_id]
    assert party.view["memory"]["standings"] == []
    noor.do("move start", game="hot-words")
    evening.play_both_ends(seconds_a_step=45)
    assert [row["games"] for row in party.view["memory"]["standings"]] == [1] * 4


def people_are_asked_which_regular_they_are(evening):
    party = evening.party
    for name in ("Robin", "Mia", "Lou"):
        party.join(name).leave()

    def answer(player, label):
        player.use(next(control for control in player.look() if control.label == label))

    for label in ("Yes, that’s me", "No, I’m new here"):
        player = evening.pick_up()
        player.do("post /api/join", text="Robin")
        answer(player, label)
    player.do("sheet menu", "sheet people", "move add_player", text="Mia")
    answer(player, "Yes, that Mia")
    player.do("sheet menu", "sheet people", "move add_player", text="Mia")
    answer(player, "No, someone else")
    assert [it["id"] for it in party.view["players"]] == ["p1", "p4", "p2", "p5"]
    typo = party.join("Lo")
    player = evening.pick_up(typo)
    player.do("sheet menu", "sheet people")
    [field] = [it for it in player.look() if it.kind == "field text" and it.fold >= 0]
    player.use(field, "u")
    player.do("move rename")
    answer(player, "Yes, that Lou")
    party.wait(1)
    party.ring()
    assert typo.id == "p3"


SCENARIOS = (
    people_are_asked_which_regular_they_are,
    three_phones_play_just_chillin,
    two_share_a_phone_at_just_chillin,
    four_phones_play_hot_words_with_passes,
    a_tie_breaker_with_a_shared_phone,
    eight_people_play_just_chillin_twice,
    twenty_four_people_play_hot_words,
    a_second_night_with_partly_different_people,
)
