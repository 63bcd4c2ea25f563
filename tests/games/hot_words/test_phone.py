"""The screens of phones that several people share."""

GHOST_PEPPER = "No words with an E in them"


def sharing(party, **options):
    """Two rivals on the first phone, with a teammate each on a phone of their own."""
    shared = party.join("Zenta")
    shared.do("add_player", text="Kid")
    party.seat(2)
    shared.do("start", game="hot-words", options=options)
    return shared


def test_a_phone_with_a_rival_on_it_keeps_the_bell_while_its_owner_guesses(party):
    shared = sharing(party)
    party.choose_heats()
    party.phones[1].do("speak")
    assert all(text in party.page(shared) for text in ("Type a guess", "Hot Word? Ring!"))


def test_h16_a_tie_breaker_shows_the_rule_and_who_is_excused_from_it_whoever_comes_first(party):
    shared = sharing(party, excused=["p1"])
    while party.game["phase"] != "tie_ready":
        party.hot_words_turn(0)
    for player in "p1", "p2":
        shared.do("speak", by=player)
    for page in map(party.page, party.phones):
        assert (page.count(GHOST_PEPPER), page.count('class="excused"')) == (1, 1)


def test_a_word_in_the_news_or_an_award_has_the_games_language(party):
    zenta, *_ = party.seat(4)
    zenta.do("start", game="hot-words", options={"language": "de"})
    party.choose_heats()
    word = zenta.do("speak")["private"]["word"]
    zenta.do("got_it")
    for page in map(party.page, party.phones):
        assert f'“<bdi lang="de" translate="no">{word}</bdi>” scores!' in page
    party.wait(90)
    zenta.do("confirm")
    while party.game["phase"] != "over":
        party.hot_words_turn(0)
    zenta.do("skip_reveal")
    assert f'got “<bdi lang="de" translate="no">{word}</bdi>” across' in party.page(zenta)
