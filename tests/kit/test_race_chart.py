"""The chart of the race is as tall as the scores that it shows."""

import re

from appliance.kit.art import race


def heights(*races):
    chart = race.chart(list(enumerate(races)), False, 300, 90).decode()
    lines = re.findall(r'd="M([\d. ]+(?:L[\d. ]+)+)" fill="none"', chart)
    return [[float(point.split()[1]) for point in line.split("L")] for line in reversed(lines)]


def test_scores_far_from_zero_fill_the_chart():
    assert heights((0, 40, 47), (0, 42, 41)) == [[80, 10], [60, 70]]


def test_a_race_of_one_step_keeps_its_start():
    assert heights((0, 7), (0, 1)) == [[80, 10], [80, 70]]
