"""The results of past games: exporting and wiping them, seasons, and forgetting a person."""

from functools import partial

from flask import Blueprint, Response

from appliance.kit.messages import _
from appliance.kit.phone import answer, json_body, spreadsheet, text_field
from appliance.kit.rules import NotNow, PlayerId
from appliance.results.regulars import Regular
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
        table.ask(
            caller.key(), _("Wipe all results and records?"), partial(table.change_results, seasons.wipe)
        )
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
        person = forgettable(text_field(json_body(), "player"))
        proposal = _("Forget {player}, with their wins and records?", player=person.name)
        # Checked again at the ring, since they may have come back meanwhile.
        table.ask(
            caller.key(),
            proposal,
            partial(table.change_results, lambda: seasons.forget(forgettable(person.id).id)),
        )
        return answer({})

    def forgettable(id: PlayerId) -> Regular:
        person, moment = table.store.regulars.get(id), table.moment
        if person is None:
            raise NotNow(_("The table does not remember that person."))
        if id in moment.players or id in moment.in_game:
            raise NotNow(_("Someone can be forgotten once they have left the table."))
        return person

    return api
