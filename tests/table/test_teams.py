import pytest

from appliance.kit.rules import Malformed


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
    zenta.do("name_team", " ")
    assert party.view["team_names"] == {}
