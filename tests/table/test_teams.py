import pytest

from appliance.kit.rules import Malformed
from tests.history import result, store


@pytest.mark.parametrize(("people", "numbers"), [(3, []), (4, [2]), (7, [2, 3]), (24, [2, 3, 4])])
def test_a_shuffle_is_listed_for_each_possible_number_of_teams(party, people, numbers):
    assert [move["teams"] for move in party.seat(people)[0].moves("shuffle_teams")] == numbers


def test_a_shuffle_deals_everyone_into_even_teams(party):
    zenta, *_ = party.seat(23)
    zenta.do("shuffle_teams", teams=4)
    first = [player["team"] for player in party.view["players"]]
    assert sorted(map(first.count, range(4))) == [5, 6, 6, 6]
    zenta.do("shuffle_teams", teams=4)
    assert [player["team"] for player in party.view["players"]] != first


def sides(party):
    return {frozenset(team) for team in party.view["line_up"].values()}


def test_a_shuffle_parts_the_seasons_winners(party):
    zenta, *_ = party.seat(6)
    for winner in ("p1", "p2") * 4:
        store(party, result(({winner: "?"}, 9), ({"p9": "Bot"}, 1), game="just-chillin"))
    for _ in range(8):
        zenta.do("shuffle_teams", teams=2)
        assert not any({"p1", "p2"} <= side for side in sides(party))


def test_a_shuffle_never_gives_last_games_teams(party):
    zenta, *_ = party.seat(4)
    played = sides(party)
    zenta.do("start", game="hot-words")
    for cards in (2, 1) * 4:
        party.hot_words_turn(cards)
    party.wait(2)
    zenta.do("to_lobby")
    # So that no season's wins part them.
    party.table.change_results(party.table.store.seasons.begin_season)
    for _ in range(8):
        zenta.do("shuffle_teams", teams=2)
        assert sides(party) != played


@pytest.mark.parametrize(("people", "offer"), [(10, None), (12, 3), (24, 4)])
def test_the_lobby_offers_a_crowd_more_teams(party, people, offer):
    zenta, *_ = party.seat(people)
    page = party.page(zenta)
    assert f"Shuffle into {offer} teams" in page if offer else "Shuffle into" not in page


def test_a_team_names_only_itself_and_can_go_back_to_its_sauce(party):
    zenta, mateo, *_ = party.seat(4)
    assert [move["team"] for move in zenta.moves("name_team")] == [0]
    zenta.do("name_team", "The <Spoons>")
    assert party.view["team_names"] == {"0": "The <Spoons>"}
    with pytest.raises(Malformed, match="Another team"):
        mateo.do("name_team", "the <spoons>")
    for sauce in ("salsa verde", "Team Blue Blaze"):
        with pytest.raises(Malformed, match="Another team"):
            zenta.do("name_team", sauce)
    zenta.do("name_team", " ")
    assert party.view["team_names"] == {}
