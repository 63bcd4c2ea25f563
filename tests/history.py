"""Finished games, written straight into a table's store."""

from random import Random

from appliance.kit.history import Place, Result
from appliance.kit.messages import verbatim


def result(*places, night=1, game="hot-words", mode="", **more):
    """Each place is its players, as id to name, and its score. The first has won."""
    ranked = tuple(Place(players, score, not at) for at, (players, score) in enumerate(places))
    title = game.replace("-", " ").title()
    lowest_wins = game == "just-chillin"
    return Result(
        night, "2026-03-14 20:00", game, verbatim(mode), ranked, title=title, lowest_wins=lowest_wins, **more
    )


def store(party, *results):
    table = party.table

    def save():
        for one in results:
            table.store.save(table.moment.state, table.moment.version + 1000, one)

    table.change_results(save)


def fill(party, games, people, games_a_night=5):
    """Team games, games for four, and solo games with a feat, by turns."""
    random, names = Random(1), {f"old{number}": f"Guest {number}" for number in range(people)}
    for id, name in names.items():
        party.table.store.regulars.remember(id, name)
    results, everyone = [], list(names.items())
    for number in range(games):
        players, night = random.sample(everyone, 8), number // games_a_night + 1
        if number % 3 == 0:
            results.append(result((dict(players[:4]), 31), (dict(players[4:]), 24), night=night))
        elif number % 3 == 1:
            places = [(dict([player]), at * 3 - 4) for at, player in enumerate(players[:4])]
            results.append(result(*places, night=night, game="just-chillin"))
        else:
            alone = (dict(players[:1]), random.randint(-9, 9))
            results.append(
                result(alone, night=night, game="just-chillin", mode="solo", record="solo", feat=True)
            )
    store(party, *results)
