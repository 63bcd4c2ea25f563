"""The routes for Jalapeños."""

from functools import partial

from flask import Blueprint, Response, abort, request

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.jalapenos.card import OwnCard, written
from appliance.games.hot_words.packs.uploads import upload
from appliance.kit.messages import _, either
from appliance.kit.phone import Host, answer, json_body, spreadsheet, text_field
from appliance.kit.rules import Malformed, Note


def add_to(api: Blueprint, host: Host) -> None:
    box = JalapenoBox(host.shelf)

    def own(id: str) -> OwnCard:
        return box.find(id) or abort(404)

    def changed(value: object) -> Response:
        host.tell(Note("jalapenos"))
        return answer(value)

    @api.get("/jalapenos")
    def jalapenos() -> Response:
        language, off = request.args.get("spoken", "en"), box.off()
        if language not in deck.LANGUAGES:
            raise Malformed(_("The spoken language must be {codes}.", codes=either(deck.LANGUAGES)))
        house = [
            {"id": card.id, "text": card.shown_text, "heat": card.heat, "on": card.id not in off}
            for card in deck.jalapenos(language)
        ]
        return answer({"own": box.own(), "house": house})

    @api.post("/jalapenos")
    def write_jalapeno() -> Response:
        return changed(box.add(written(json_body())))

    @api.post("/jalapenos/<id>/edit")
    def edit_jalapeno(id: str) -> Response:
        fields = json_body()
        was = written(fields["was"]) if isinstance(fields.get("was"), dict) else None
        return changed(box.rewrite(own(id).id, written(fields), was))

    @api.post("/jalapenos/<id>/delete")
    def delete_jalapeno(id: str) -> Response:
        host.ask(_("Delete the Jalapeño “{text}”?", text=own(id).text), partial(delete, id))
        return answer({})

    def delete(id: str) -> None:
        box.delete(id)
        host.tell(Note("jalapenos"))

    @api.post("/jalapenos/switch")
    def switch_jalapeno() -> Response:
        fields = json_body()
        if not isinstance(on := fields.get("on"), bool):
            raise Malformed(_("The option “{name}” must be true or false.", name="on"))
        box.switch({text_field(fields, "id"): on})
        return changed({})

    _add_files(api, host, box)


def _add_files(api: Blueprint, host: Host, box: JalapenoBox) -> None:
    @api.post("/jalapenos/import")
    def import_jalapenos() -> Response:
        from appliance.games.hot_words.packs.jalapenos import files

        with upload() as data:
            brought = files.read(data)
        box.bring_in(*brought)
        host.tell(Note("jalapenos"))
        return answer({"cards": len(brought.cards), "switches": len(brought.switches)})

    @api.get("/jalapenos.csv")
    def export_jalapenos() -> Response:
        from appliance.games.hot_words.packs.jalapenos import files

        return spreadsheet("Jalapeños", files.write(box))
