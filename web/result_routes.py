"""The results of past games."""

from flask import Blueprint, Response

from appliance.kit.messages import _
from appliance.kit.phone import answer, spreadsheet
from appliance.table.table import Table
from web import caller


def routes(table: Table) -> Blueprint:
    api = Blueprint("results", __name__, url_prefix="/api")

    @api.get("/results.csv")
    def export() -> Response:
        from appliance.table.results_csv import as_csv

        caller.seated(table)
        return spreadsheet("Dinner Bell results", as_csv(table.store.results()))

    @api.post("/results/wipe")
    def wipe() -> Response:
        table.ask(caller.key(), _("Wipe all results and records?"), table.wipe_results)
        return answer({})

    return api
