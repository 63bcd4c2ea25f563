"""A game that is taken away in mid-match."""

from appliance.kit import catalog


def restart_without(party, monkeypatch, name):
    others = {other: game for other, game in catalog.games().items() if other != name}
    monkeypatch.setattr(catalog, "games", lambda: others)
    party.restart()


def test_its_match_comes_back_with_it(party, monkeypatch):
    party.seat(4)
    party.anyone("start", game="hot-words")
    game = party.game
    restart_without(party, monkeypatch, "hot-words")
    assert (party.game, len(party.view["players"])) == (None, 4)
    monkeypatch.undo()
    party.restart()
    assert party.game == game


def test_the_match_is_said_to_be_kept_only_for_as_long_as_it_is(party, monkeypatch):
    party.seat(4)
    party.anyone("start", game="hot-words")
    restart_without(party, monkeypatch, "hot-words")
    assert party.view["box"]["notices"] == [
        "A game of “hot-words” is kept until that game is installed again."
    ]
    party.anyone("start", game="just-chillin")
    assert party.view["box"]["notices"] == []
