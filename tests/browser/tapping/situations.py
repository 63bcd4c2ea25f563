"""Moments at which a curious player tries every control that is still untapped.

Each sets a table up without a browser and returns the phone to pick up, or None for a newcomer's.
A control that shows only at a rare moment needs that moment here.
"""

from functools import partial

from appliance.games.hot_words.packs import bans
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.jalapenos.card import OwnCard
from appliance.games.hot_words.packs.secret_words import SecretWords
from appliance.kit.shelf import SECRET
from appliance.table import removals
from tests import history
from tests.games.hot_words.meals import hold_clips
from tests.games.just_chillin.positions import hold_pickled_chilies


def restart(party, returning=()):
    party.restart(returning)
    party.clock.stop()


def _until_someone_can(party, kind, **options):
    """Play Just Chillin, game after game, until this move is on offer."""
    party.seat(3)
    for _ in range(3000):
        if phone := party.who_can(kind):
            return phone
        if party.who_can("start", game="just-chillin"):
            party.anyone("start", game="just-chillin", options=options)
        else:
            party.step_just_chillin()
    raise AssertionError(f"nobody was ever offered {kind}")


def a_newcomer_at_the_door(party):
    party.seat(2)


def a_lobby_late_in_the_evening(party):
    zenta, *_ = party.seat(4)
    party.packs.add("Family words", [("sauna", None), ("kayak", 2)])
    zenta.do("start", game="just-chillin")
    party.play_just_chillin()
    zenta.do("to_lobby")
    zenta.do("add_bot", level="mild")
    party.wait(61)
    return zenta


def alone_in_the_lobby(party):
    return party.join("Zenta")


def a_couple_in_the_lobby(party):
    return party.seat(2)[0]


def sitting_out(party):
    zenta, _ = party.seat(2)
    zenta.do("sit_out")
    return zenta


def in_the_middle_of_a_turn_at_cards(party):
    return _until_someone_can(party, "take_back")


def paused(party):
    zenta, _ = party.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("pause")
    return zenta


def asked_to_agree(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("to_lobby")
    return mateo


def sent_cards_by_a_fork(party):
    return _until_someone_can(party, "defend")


def holding_pickled_chilies(party):
    return _until_someone_can(party, "assign")


def having_chosen_for_pickled_chilies(party):
    zenta, *_ = party.seat(3)
    zenta.do("start", game="just-chillin")
    hold_pickled_chilies(party)
    zenta.do("assign")
    return zenta


def between_the_games_of_a_tournament(party):
    return _until_someone_can(party, "next_game", games=2)


def waiting_for_a_seat_at_cards(party):
    zenta, *_, kenji = party.seat(7)
    zenta.do("start", game="just-chillin")
    return kenji


def asked_by_a_partner(party):
    waiting_for_a_seat_at_cards(party).do("ask_to_partner", player="p1")
    return party.phones[0]


def partnering_a_seat(party):
    asked_by_a_partner(party).do("accept_partner")
    return party.phones[-1]


def speaking_with_a_pass_to_spare(party):
    party.seat(4)[0].do("start", game="hot-words", options={"passes": 1})
    party.choose_heats()
    return party.anyone("speak")


def reviewing_a_turn(party):
    speaker = speaking_with_a_pass_to_spare(party)
    speaker.do("got_it")
    party.wait(90)
    return speaker


def a_crowd_with_no_teams(party):
    return party.seat(12)[0]


def in_a_lesson(party):
    zenta, _ = party.seat(2)
    zenta.do("teach", game="just-chillin")
    return zenta


def practising_after_a_lesson(party):
    zenta, *_ = party.seat(4)
    zenta.do("teach", game="hot-words")
    while not zenta.moves("practise"):
        zenta.do("next_slide")
    return zenta


def new_to_a_game_that_has_begun(party):
    party.seat(4)[0].do("start", game="hot-words")
    return party.phones[1]


def handed_the_phone_after_a_pause(party):
    zenta = party.join("Zenta")
    for name in ("Mateo", "Heidi", "Omar"):
        zenta.do("add_player", text=name)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    for kind in ("speak", "pause", "resume"):
        zenta.do(kind)
    return zenta


def new_at_a_table_laid_from_last_time(party):
    party.seat(3)[0].do("start", game="just-chillin")
    restart(party)
    return party.join("Noor")


def back_after_a_night_with_results(party):
    zenta = a_lobby_late_in_the_evening(party)
    restart(party, party.phones)
    return zenta


def back_without_last_times_guest(party):
    zenta, _ = party.seat(2)
    zenta.do("add_player", text="Noor")
    restart(party, [zenta])
    zenta.do("start_fresh")
    return zenta


def with_a_backup_ready(party):
    zenta = party.join("Zenta")
    party.client(zenta).post("/api/backup", {})
    party.ring()
    return zenta


def with_a_wipe_to_put_back(party):
    removals.wipe(party.table)
    return party.join("Zenta")


def a_word_scored_on_the_buzzer(party):
    speaker = speaking_with_a_pass_to_spare(party)
    party.ring()
    hold_clips(party)
    party.wait(89.9)
    speaker.do("got_it")
    party.wait(0.1)
    return speaker


def a_family_with_a_child(party):
    zenta, *_ = party.seat(3)
    zenta.do("start_family")
    return zenta


def guessing(party):
    speaking_with_a_pass_to_spare(party)
    return party.who_can("guess")


def asked_which_team_the_bell_meant(party):
    party.seat(4)[0].do("start", game="hot-words")
    while party.game["phase"] != "tie_ready":
        party.hot_words_turn(0)
    while party.who_can("speak"):
        party.anyone("speak")
    party.ring()
    return party.who_can("blame")


def watching_the_reveal(party):
    return _until_someone_can(party, "skip_reveal")


def sharing_a_phone(party):
    zenta = party.join("Zenta")
    zenta.do("add_player", text="Mateo")
    zenta.do("start", game="just-chillin")
    return zenta


def left_alone_in_a_team(party):
    phones = party.seat(6)
    for at, phone in enumerate(phones):
        phone.do("join_team", team=at % 3)
    phones[0].do("start", game="hot-words")
    phones[3].do("leave")
    return phones[0]


def looking_back_over_a_season(party):
    zenta = party.join("Zenta")
    history.fill(party, games=3, people=8)
    party.table.store.regulars.remember("typo", "Guset 1")
    return zenta


def with_words_and_cards_of_their_own(party):
    zenta, _ = party.seat(2)
    shelf = partial(party.table.store.shelves.of, "hot-words")
    party.packs.add("Our words", [("sauna", None), ("kayak", 2)])
    JalapenoBox(shelf).add(OwnCard("No pets", "mild", ("cat", "dog")))
    bans.Bans(shelf(bans.SHELF)).ban("moat")
    SecretWords(shelf(SECRET), party.table.moment.state.nights_begun).add(zenta.id, "karaoke")
    return zenta


def with_a_damaged_list(party):
    zenta, _ = party.seat(2)
    party.table.store.shelves.of("hot-words", bans.SHELF).put("Banned words", 1, {"not": "a list"})
    return zenta


SITUATIONS = (
    with_words_and_cards_of_their_own,
    with_a_damaged_list,
    looking_back_over_a_season,
    a_newcomer_at_the_door,
    a_lobby_late_in_the_evening,
    alone_in_the_lobby,
    a_couple_in_the_lobby,
    sitting_out,
    in_the_middle_of_a_turn_at_cards,
    paused,
    asked_to_agree,
    sent_cards_by_a_fork,
    holding_pickled_chilies,
    having_chosen_for_pickled_chilies,
    between_the_games_of_a_tournament,
    waiting_for_a_seat_at_cards,
    asked_by_a_partner,
    partnering_a_seat,
    speaking_with_a_pass_to_spare,
    reviewing_a_turn,
    a_word_scored_on_the_buzzer,
    a_family_with_a_child,
    guessing,
    asked_which_team_the_bell_meant,
    watching_the_reveal,
    sharing_a_phone,
    left_alone_in_a_team,
    a_crowd_with_no_teams,
    in_a_lesson,
    practising_after_a_lesson,
    new_to_a_game_that_has_begun,
    handed_the_phone_after_a_pause,
    new_at_a_table_laid_from_last_time,
    back_after_a_night_with_results,
    back_without_last_times_guest,
    with_a_backup_ready,
    with_a_wipe_to_put_back,
)
