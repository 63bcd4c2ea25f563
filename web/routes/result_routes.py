"""The results of past games: exporting and wiping them, seasons, and forgetting a person."""

from functools import partial

from flask import Blueprint, Response

from appliance.kit.messages import _
from appliance.kit.phone import answer, json_body, spreadsheet, text_field
from appliance.kit.rules import NotNow
from appliance.table import removals
from appliance.table.table import Table
from web.routes import caller


def routes(table: Table) -> Blueprint:
    api = Blueprint("results", __name__, url_prefix="/api")
    seasons = table.store.seasons

    @api.get("/results.csv")
    def export() -> Response:
        from appliance.results.export import as_csv

        caller.seated(table)
        return spreadsheet("Dinner Bell results", as_csv(seasons.for_export()))

    @api.post("/results/wipe")
    def wipe() -> Response:
        caller.seated(table)
        proposal = _(
            "Wipe {results} and all records? They can be put back.", results=removals.results_in_words(table)
        )
        table.ask(caller.key(), proposal, partial(removals.wipe, table))
        return answer({})

    @api.post("/results/season")
    def new_season() -> Response:
        caller.seated(table)
        if not seasons.season(seasons.current).games:
            raise NotNow(_("This season has no games yet."))
        proposal = _("Start a new season, with everyone’s wins at zero?")
        table.ask(caller.key(), proposal, partial(table.change_results, seasons.begin_season))
        return answer({})

    @api.post("/results/forget")
    def forget() -> Response:
        caller.seated(table)
        person = removals.forgettable(table, text_field(json_body(), "player"))
        proposal = _(
            "Forget {player}, with their wins and records? "
            "The table’s older copies go too, so nothing can be put back.",
            player=person.name,
        )
        table.ask(caller.key(), proposal, partial(removals.forget, table, person.id))
        return answer({})

    return api
