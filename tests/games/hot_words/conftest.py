import pytest

from tests.games.hot_words.meals import Meal


@pytest.fixture
def meal(tmp_path):
    meal = Meal(tmp_path)
    yield meal
    meal.close()
