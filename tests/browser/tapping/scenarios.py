"""Whole games, played by taps. Add a function to SCENARIOS and it is played."""


def three_phones_play_just_chillin(evening):
    zenta, *_ = evening.arrive("Zenta", "Mateo", "Heidi")
    zenta.do("move start", game="just-chillin")
    evening.play()
    zenta.do("move to_lobby")


def two_share_a_phone_at_just_chillin(evening):
    [zenta] = evening.arrive("Zenta")
    zenta.do("sheet menu", "sheet people", "move add_player", text="Mateo")
    zenta.close_sheets()
    zenta.do("move start", game="just-chillin")
    evening.play()


def four_phones_play_hot_words_with_passes(evening):
    zenta, *_ = evening.arrive("Zenta", "Mateo", "Heidi", "Omar")
    zenta.do("sheet hot-words", "field passes", "move start")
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


SCENARIOS = (
    three_phones_play_just_chillin,
    two_share_a_phone_at_just_chillin,
    four_phones_play_hot_words_with_passes,
    a_tie_breaker_with_a_shared_phone,
)
