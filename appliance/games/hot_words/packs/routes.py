"""The routes for all that people bring. Each needs a seat."""

from flask import Blueprint, Response, request

from appliance.games.hot_words.packs import bans, pack_routes, showing, typed
from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.jalapenos import routes as jalapeno_routes
from appliance.games.hot_words.packs.secret_words import SecretWords
from appliance.games.hot_words.rules import dealing
from appliance.kit.messages import _, listed
from appliance.kit.phone import Host, answer, json_body, text_field
from appliance.kit.rules import Malformed, Note, NotNow, PlayerId
from appliance.kit.shelf import SECRET
from appliance.kit.text import tidy


def routes(host: Host) -> Blueprint:
    api = Blueprint("packs", __name__, url_prefix="/api")

    @api.before_request
    def need_a_seat() -> None:
        host.seated()

    for add_to in (
        pack_routes.add_to,
        jalapeno_routes.add_to,
        _add_secret_words,
        _add_bans,
        _add_damaged_lists,
    ):
        add_to(api, host)
    return api


def _add_secret_words(api: Blueprint, host: Host) -> None:
    def tonight() -> SecretWords:
        return SecretWords(host.shelf(SECRET), host.night)

    def whose() -> PlayerId:
        player = request.args.get("player", host.seated())
        if player not in host.players():
            raise Malformed(_("That player is not on this phone."))
        return player

    @api.get("/secret-words")
    def count_secret_words() -> Response:
        waiting = tonight().waiting(host.seen)
        return answer({"yours": waiting[whose()], "all": waiting.total()})

    @api.post("/secret-words")
    def add_secret_words() -> Response:
        tonight().add(whose(), text_field(json_body(), "text"))
        host.tell(Note("secret_words"))
        return count_secret_words()

    @api.post("/secret-words/clear")
    def clear_secret_words() -> Response:
        tonight().take_back(whose())
        host.tell(Note("secret_words"))
        return count_secret_words()


def _add_damaged_lists(api: Blueprint, host: Host) -> None:
    @api.post("/damaged-lists/delete")
    def delete_damaged_lists() -> Response:
        if not (lists := showing.damaged(host.shelf)):
            raise NotNow(_("No list is damaged."))

        def delete() -> None:
            for each in lists:
                each.delete_if_damaged()

        names = listed([_("“{text}”", text=each.title) for each in lists])
        host.ask(_("Delete what is damaged: {names}?", names=names), delete)
        return answer({})


def _add_bans(api: Blueprint, host: Host) -> None:
    banned = bans.Bans(host.shelf(bans.SHELF))

    @api.get("/banned")
    def banned_words() -> Response:
        return answer({"banned": banned.words()})

    @api.post("/banned")
    def ban() -> Response:
        if banned.ban(word := text_field(json_body(), "word")):
            host.change_game(lambda state: dealing.ban(state, forms(typed.word(word))[0]))
            host.tell(Note("ban", _("{player} bans “{word}”."), host.seated(), word=tidy(word)))
        return banned_words()

    @api.post("/banned/remove")
    def lift_ban() -> Response:
        if banned.lift(word := text_field(json_body(), "word")):
            host.tell(Note("unban", _("{player} allows “{word}” again."), host.seated(), word=tidy(word)))
        return banned_words()
