"""Mending mistakes in the results: striking one, and merging two people."""

from functools import partial

from flask import Blueprint, Response

from appliance.kit.messages import _, listed, ngettext
from appliance.kit.phone import answer, json_body, text_field
from appliance.table.people import merging
from appliance.table.table import Table
from web.routes import caller


def routes(table: Table) -> Blueprint:
    api = Blueprint("corrections", __name__, url_prefix="/api/results")
    corrections = table.store.corrections

    @api.post("/strike")
    def strike() -> Response:
        caller.seated(table)
        result = corrections.result(text_field(json_body(), "result"))
        proposal = _(
            "Strike the game of {game} on night {number} in which {players} scored {score}?",
            game=result.title or result.game,
            number=result.night,
            players=listed(list(result.best_first[0].players.values())),
            score=result.best_first[0].score,
        )
        table.ask(
            caller.key(), proposal, partial(table.change_results, partial(corrections.strike, result.id))
        )
        return answer({})

    @api.post("/merge")
    def merge() -> Response:
        caller.seated(table)
        fields = json_body()
        one, other, games = corrections.mergeable(text_field(fields, "player"), text_field(fields, "into"))
        merging.check(table.moment, one)
        proposal = ngettext(
            "Merge {one}, who has {count} game, into {other}? That cannot be undone.",
            "Merge {one}, who has {count} games, into {other}? That cannot be undone.",
            games,
            one=one.name,
            other=other.name,
        )
        table.ask(caller.key(), proposal, partial(table.merge, one.id, other.id))
        return answer({})

    return api
