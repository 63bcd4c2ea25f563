"""What a phone tells its player, read from its page."""

import re

import pytest
from msgspec.structs import replace

from appliance.games.just_chillin.rules import wording
from tests.games.just_chillin.positions import hold_pickled_chilies
from tests.reading import move_behind, text_of


def signed(number):
    return str(number).replace("-", "−")


def rows(page):
    """Each seat's row, by name."""
    [table] = re.findall(r'<table class="seats".*?<tbody>(.*?)</tbody>', page, re.S)
    return {text_of(row).split()[0]: text_of(row) for row in table.split("</tr>")[:-1]}


def to_the_score(party):
    party.play_just_chillin()
    party.anyone("skip_reveal")


def test_a_take_stays_on_its_players_phone_until_their_next_turn(party):
    party.seat(3)[0].do("start", game="just-chillin")
    takes = []
    while not takes:
        active = party.game["active"]
        party.step_just_chillin()
        takes = [note for note in party.view["notes"] if note["kind"] == "take"]
    [taker] = [phone for phone in party.phones if phone.id == active]
    while party.game["active"] == active:
        party.step_just_chillin()
    while party.game["active"] != active:
        party.step_just_chillin()
    assert f"takes {wording.haul(takes[0]['cards'])}." in text_of(party.page(taker))


def test_the_take_that_ends_the_game_heads_the_score(party):
    zenta, _ = party.seat(2)
    for _ in range(30):
        zenta.do("start", game="just-chillin")
        party.play_just_chillin()
        last = [note for note in party.view["notes"] if note["kind"] in ("play", "take")][-1]
        if last["kind"] == "take":
            break
    assert last["kind"] == "take"
    zenta.do("skip_reveal")
    text = text_of(party.page(zenta))
    assert text.index(last["text"]) < text.index("Winner:")


def test_a_tournament_shows_running_totals_and_crowns_the_lowest_total(party):
    zenta, *_ = party.seat(3)
    zenta.do("start", game="just-chillin", options={"games": 2})
    party.play_just_chillin(until="between")
    party.anyone("next_game")
    while not any(party.game["taken"].values()):
        party.step_just_chillin()
    names, game = party.view["names"], party.game
    assert game["running_totals"] != game["standing"]
    shown = {name: row.split()[-1] for name, row in rows(party.page(zenta)).items()}
    assert shown == {names[id]: signed(total) for id, total in game["running_totals"].items()}
    to_the_score(party)
    game = party.game
    assert game["totals"] != game["scores"]
    headings = [text_of(it) for it in re.findall(r'class="panel[^>]*>\s*<h2>(.*?)</h2>', party.page(zenta))]
    assert headings == [
        f"{'Winner: ' * (total == min(game['totals'].values()))}{names[id]} Total {signed(total)}"
        for id, total in sorted(game["totals"].items(), key=lambda it: it[1])
    ]


def test_j14_a_solo_tournaments_headline_has_the_last_games_score(party):
    zenta = party.join("Zenta")
    zenta.do("start", game="just-chillin", options={"games": 2})
    to_the_score(party)
    last, total = party.game["scores"][zenta.id], party.game["totals"][zenta.id]
    [headline] = re.findall("<h1.*?</h1>", party.page(zenta), re.S)
    assert last != total
    assert f"Last game: {signed(last)}" in text_of(headline)


@pytest.mark.parametrize("wild", ["pickled", "hot-sauce"])
def test_a_seats_row_shows_the_wild_cards_that_it_has_taken(party, wild):
    zenta, *_ = party.seat(3)
    takers = []
    while not takers:
        if not party.game or party.game["phase"] == "over":
            zenta.do("start", game="just-chillin")
        party.step_just_chillin()
        zones = {} if party.game["working"] else party.game["taken"]
        takers = [id for id, taken in zones.items() if wild in taken]
    assert str(wording.title(wild)) in rows(party.page(zenta))[party.view["names"][takers[0]]]


@pytest.mark.parametrize("people", [1, 2])
def test_hint_warns_that_it_costs_a_solo_record(party, people):
    zenta, *_ = party.seat(people)
    zenta.do("start", game="just-chillin")
    if people > 1:
        zenta.do("dare")
    zenta.send(move_behind(party.page(zenta), "Hint no record" if people == 1 else "Hint"))
    to_the_score(party)
    assert ("sets no record" in party.page(zenta)) == (people == 1)


def test_j16_a_watcher_on_a_seats_phone_looks_on_and_is_told_of_their_deal(party):
    _, mateo, *_ = party.seat(6)
    mateo.do("add_player", "Guest")
    mateo.do("start", game="just-chillin")
    page = party.page(mateo)
    assert (
        "Guest has no seat in this game, and can partner you on this phone. Dealt in next: Guest"
        in text_of(page)
    )
    assert "ask_to_partner" not in page


@pytest.mark.parametrize("owner_sits_out", [False, True])
def test_j16_watchers_who_share_a_phone_partner_one_seat(party, owner_sits_out):
    zenta, *_, kenji = party.seat(7)
    kenji.do("add_player", "Guest")
    zenta.do("start", game="just-chillin")
    if owner_sits_out:
        kenji.do("sit_out")
    else:
        assert "Dealt in next: Kenji and Guest" in text_of(party.page(kenji))
    kenji.send(move_behind(party.page(kenji), "Zenta"))
    zenta.do("accept_partner")
    assert kenji.view["private"]["partner_hand"] == zenta.view["private"]["hand"]
    assert "Tap one to point at it" in party.page(kenji)


def test_nobody_has_the_fewest_cards_until_one_is_taken(party):
    zenta, *_ = party.seat(3)
    zenta.do("start", game="just-chillin")
    while not any(party.game["taken"].values()):
        assert not re.search("fewest|−10", "".join(rows(party.page(zenta)).values()))
        party.step_just_chillin()
    assert re.search("fewest.*−10", "".join(rows(party.page(zenta)).values()))


def test_j9_a_choice_shows_its_scores_and_can_be_changed_in_secret(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    hold_pickled_chilies(party)
    assert 'aria-label="Red. Score: 0 or 4"' in party.page(zenta)
    zenta.do("assign", colors=["red"])
    others = {**mateo.view, "version": 0}
    assert not zenta.moves("assign") and "You can change it" in party.page(zenta)
    assert zenta.do("reassign", colors=["green"])["private"]["chosen"] == ["green"]
    assert {**mateo.view, "version": 0} == others and party.game["waiting_for"] == [mateo.id]
    mateo.do("assign", colors=["red"])
    assert party.game["assigned"][zenta.id] == ["green"] and not zenta.moves("reassign")


def test_j9_on_a_shared_phone_a_choice_is_changed_behind_the_curtain(party):
    zenta, _ = party.seat(2)
    zenta.do("add_player", "Guest")
    zenta.do("start", game="just-chillin")
    hold_pickled_chilies(party)
    zenta.do("hand_to", player=zenta.id)
    view = zenta.do("assign", colors=["red"])
    assert view["curtain"] and "chosen" not in view["private"] and "reassign" not in party.page(zenta)
    assert len(zenta.moves("reassign")) == 4
    zenta.do("hand_to", player=zenta.id)
    assert "reassign" in party.page(zenta)


def test_each_phone_shows_its_own_players_costliest_moves(party):
    zenta, mateo = party.seat(2)
    zenta.do("add_player", "Guest")
    zenta.do("start", game="just-chillin")
    to_the_score(party)
    own, shared = text_of(party.page(mateo)), text_of(party.page(zenta))
    assert own.count("costliest move") == 1 and mateo.view["private"]["costliest_move"] in own
    assert shared.count("’s costliest move") == 2
    assert not re.search("Mateo ?’s costliest", shared)


def test_solo_counts_the_draw_piles_hot_sauce(party):
    zenta = party.join("Zenta")
    zenta.do("start", game="just-chillin")
    taken = {zenta.id: (), "pile": ("red-1", "red-1", "green-1", "hot-sauce")}
    party.table.change_game("just-chillin", lambda state: replace(state, taken=taken, pile=()))
    to_the_score(party)
    assert (
        "Hot Sauce" in text_of(party.page(zenta)).partition("The Draw Pile took:")[2].partition("Reaper")[0]
    )


def test_j16_a_watcher_is_told_of_a_refusal_but_not_of_their_own_withdrawal(party):
    zenta, *_, kenji = party.seat(7)
    zenta.do("start", game="just-chillin")
    for ender in (zenta, kenji):
        kenji.do("ask_to_partner", player=zenta.id)
        ender.do("end_partnership")
        assert ("would rather not share" in party.page(kenji)) == (ender is zenta)


def test_j16_only_a_rival_can_allow_an_undo(party):
    zenta, mateo, *_, kenji = party.seat(7)
    zenta.do("start", game="just-chillin")
    kenji.do("ask_to_partner", player=zenta.id)
    for kind in ("accept_partner", "dare", "play", "take_back"):
        zenta.do(kind)
    assert mateo.moves("agree") and not kenji.moves("agree")


def test_the_seats_go_clockwise_from_your_own(party):
    zenta, mateo, _ = party.seat(3)
    zenta.do("start", game="just-chillin")
    assert list(rows(party.page(mateo))) == ["Mateo", "Heidi", "Zenta"]
    assert list(rows(party.page(party.join("Late")))) == ["Zenta", "Mateo", "Heidi"]


def test_nothing_leads_away_from_the_reveal_until_it_is_over(party):
    zenta, _ = party.seat(2)
    zenta.do("start", game="just-chillin")
    party.play_just_chillin()
    assert "Play again" not in party.page(zenta)
    zenta.do("skip_reveal")
    assert "Play again" in party.page(zenta)
