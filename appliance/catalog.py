"""The games on offer. A new game is added here."""

from typing import Any

from appliance.games.hot_words.game import HotWords
from appliance.games.hot_words.rules import state as hot_words_state
from appliance.games.hot_words.rules import view as hot_words_view
from appliance.games.just_chillin.game import JustChillin
from appliance.games.just_chillin.rules import state as just_chillin_state
from appliance.games.just_chillin.rules import view as just_chillin_view
from appliance.kit.rules import Game

AnyState = just_chillin_state.State | hot_words_state.State
AnyPublic = just_chillin_view.Public | hot_words_view.Public

GAMES: dict[str, Game[Any]] = {game.name: game for game in (JustChillin(), HotWords())}


def game_of(state: AnyState) -> Game[Any]:
    return GAMES[str(state.__struct_config__.tag)]
