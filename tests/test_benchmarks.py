"""The benchmarks that call the rules directly still run."""

from tests.tools.benchmarks import bots, refereed


def test_the_referee_follows_games_at_a_table_and_against_the_rules_alone(capsys):
    refereed.main(2)
    assert capsys.readouterr().out.count("2 games, no disagreement") == 2


def test_a_bot_plays_a_measured_game():
    thinking = []
    share, _score = bots._play(bots._Row("medium", "mild"), "test", 0, thinking)
    assert 0 <= share <= 1
    assert len(thinking) > 5
