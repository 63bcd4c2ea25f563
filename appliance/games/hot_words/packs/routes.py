"""The routes for all that people bring. Each needs a seat."""

from flask import Blueprint, Response

from appliance.games.hot_words.packs import bans, pack_routes
from appliance.games.hot_words.packs.jalapenos import routes as jalapeno_routes
from appliance.games.hot_words.packs.secret_words import SecretWords
from appliance.kit.messages import _
from appliance.kit.phone import Host, answer, json_body, text_field
from appliance.kit.rules import Note
from appliance.kit.shelf import SECRET
from appliance.kit.text import tidy


def routes(host: Host) -> Blueprint:
    api = Blueprint("packs", __name__, url_prefix="/api")

    @api.before_request
    def need_a_seat() -> None:
        host.seated()

    for add_to in (pack_routes.add_to, jalapeno_routes.add_to, _add_secret_words, _add_bans):
        add_to(api, host)
    return api


def _add_secret_words(api: Blueprint, host: Host) -> None:
    def tonight() -> SecretWords:
        return SecretWords(host.shelf(SECRET), host.night)

    @api.get("/secret-words")
    def count_secret_words() -> Response:
        return answer({"yours": tonight().waiting(host.seated()), "all": tonight().waiting()})

    @api.post("/secret-words")
    def add_secret_words() -> Response:
        tonight().add(host.seated(), text_field(json_body(), "text"))
        host.tell(Note("secret_words"))
        return count_secret_words()

    @api.post("/secret-words/clear")
    def clear_secret_words() -> Response:
        tonight().take_back(host.seated())
        host.tell(Note("secret_words"))
        return count_secret_words()


def _add_bans(api: Blueprint, host: Host) -> None:
    banned = bans.Bans(host.shelf(bans.SHELF))

    @api.get("/banned")
    def banned_words() -> Response:
        return answer({"banned": banned.words()})

    @api.post("/banned")
    def ban() -> Response:
        if banned.ban(word := text_field(json_body(), "word")):
            host.tell(Note("ban", _("{player} bans “{word}”."), host.seated(), word=tidy(word)))
        return banned_words()

    @api.post("/banned/remove")
    def lift_ban() -> Response:
        if banned.lift(word := text_field(json_body(), "word")):
            host.tell(Note("unban", _("{player} allows “{word}” again."), host.seated(), word=tidy(word)))
        return banned_words()
