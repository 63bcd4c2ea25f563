"""What the templates may call."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from appliance.games.hot_words.packs import showing
from appliance.games.hot_words.rules import coop, tie_break
from appliance.games.hot_words.rules.house_rules import again_options
from appliance.games.hot_words.rules.state import DECKS, HEAT_BONUS, HOUSE_PACK
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.games.hot_words.wording import FATES, HEAT_NAMES
from appliance.kit.messages import Message
from appliance.kit.rules import Award, Note
from appliance.kit.teams import team_name, team_title

_Told = TypeVar("_Told", Note, Award)


def team_of(game: Public, number: int | None = None) -> TeamView | None:
    """The team with this number, or else the one whose turn it is."""
    return game.team(game.active_team if number is None else number)


def team_choices(teams: Iterable[int], own_names: Mapping[int, str]) -> list[tuple[int, Message]]:
    return [(team, team_title(team_name(team, own_names.get(team)))) for team in teams]


def _speaking_teams(game: Public, first: int | None) -> list[TeamView]:
    return sorted((team for team in game.teams if team.speaker), key=lambda team: team.team != first)


def _only_guesses(screen: Any) -> bool:
    """Nobody on this phone has a rival to listen to."""
    return not screen.game.all_at_once and len(screen.moves("guess")) == len(screen.sharing) > 0


def _quoting(told: Iterable[_Told], language: str) -> list[_Told]:
    """With each quoted word marked as being in the game's language."""

    def marked(text: Message) -> Message:
        word = Markup('<bdi lang="%s" translate="no">%s</bdi>') % (language, text.arguments["word"])
        return Message(text.text, text.arguments | {"word": word}, text.plural, text.context)

    return [replace(it, text=marked(it.text)) if "word" in it.text.arguments else it for it in told]


HELPERS = {
    "quoting": _quoting,
    "only_guesses": _only_guesses,
    "speaking_teams": _speaking_teams,
    "DECKS": DECKS,
    "FATES": FATES,
    "HEAT_BONUS": HEAT_BONUS,
    "HEAT_NAMES": HEAT_NAMES,
    "HOUSE_PACK": HOUSE_PACK,
    "IN_HAND": ("speaking", "tie_break"),
    # Each in its own words, so that its speakers can find it.
    "SPOKEN": {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français", "it": "Italiano"},
    "RANKS": coop.RANKS,
    "rank": coop.rank,
    "next_rank": coop.next_rank,
    "whole_seconds": tie_break.seconds,
    "again_options": again_options,
    "brought": showing,
    "team_choices": team_choices,
    "team_of": team_of,
}
