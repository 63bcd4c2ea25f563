"""Every phone screen, worst cases included. The browser tests check the same ones."""

import tempfile
from pathlib import Path

from tests import history
from tests.browser.phones import SMALL, USUAL, chromium
from tests.games.hot_words.meals import hold_clips, speak
from tests.games.just_chillin.positions import TWO_PICKLED, hold_pickled_chilies
from tests.history import fill
from tests.live import until
from tests.served import ServedParty
from tests.tools.gallery.abroad import ForeignHandset

LONG_NAMES = (
    "Wilhelmina Woodhouse",
    "WWWWWWWWWWWWWWWWWWWW",
    "李小龙和他的朋友们",
    "محمد عبد الرحمن",
    "🌶️👩‍👩‍👧 Sam",
    "<b>&amp;</b>",
)


def _lobby(party, handset):
    handset.open()
    yield "join"
    zenta = party.join("Zenta")
    handset.open(zenta)
    yield "lobby-alone"
    handset.sheet("People and options", "Options for Just Chillin")
    yield "options-solo"
    for name in ("Mateo", "Heidi", "Omar"):
        party.join(name)
    zenta.do("add_bot", level="hot")
    party.packs.add("Family words", [("sauna", None), ("kayak", 2)])
    handset.open(zenta)
    yield "lobby"
    for sheet, name in (("Options for Hot Words", "options-hot-words"), ("Teams", "teams")):
        handset.sheet("People and options", sheet)
        yield name
        handset.close_sheet()
    handset.sheet("People and options")
    yield "people-and-options"
    handset.close_sheet()
    handset.sheet("Menu")
    yield "menu"
    for sheet in ("People", "Invite", "Settings", "How to play", "Word packs"):
        handset.close_sheet()
        handset.sheet("Menu", sheet)
        if sheet in ("People", "How to play"):
            handset.page.locator("summary").first.tap()
        yield sheet.lower().replace(" ", "-")
    handset.page.get_by_label(handset.worded("Paste or type")).fill(
        "volcano, ice cream, Volcano, <b>bold</b>"
    )
    handset.tap("See what is understood")
    handset.button("Save").wait_for()
    yield "word-packs-preview"
    handset.open()
    handset.sheet("Pick your name")
    yield "seats"
    handset.tap("Mateo")
    handset.page.get_by_text(handset.worded("to a new phone?")).first.wait_for()
    yield "question-asking"
    handset.open(zenta)
    yield "question"


def _step_until(party, condition):
    with party.fast_forward():
        while not condition():
            if party.game["phase"] == "over":
                party.anyone("start", game="just-chillin")
            party.step_just_chillin()


def _play_on(party, to="over"):
    with party.fast_forward():
        party.play_just_chillin(until=to)


def _just_chillin(party, handset):
    zenta, *_ = party.seat(4)
    zenta.do("start", game="just-chillin")
    handset.open(zenta)
    yield "dare"
    _step_until(
        party, lambda: len(party.game["zone"]) >= 5 and party.game["pile"] < 45 and zenta.moves("play")
    )
    handset.open(zenta)
    handset.page.locator("[data-card]").nth(1).tap()
    yield "just-chillin"
    zenta.do("hint")
    until(lambda: zenta.view["hint"])
    handset.open(zenta)
    yield "hint"
    handset.open(party.phones[2])
    yield "waiting"
    handset.sheet("Menu", "Cards taken")
    yield "zones"
    _step_until(party, lambda: party.who_can("defend"))
    defender = party.who_can("defend")
    handset.open(defender)
    yield "defend"
    party.anyone("take_back")
    handset.open(party.who_can("agree"))
    yield "take-back"
    party.anyone("decline")
    handset.open(next(phone for phone in party.phones if phone is not defender))
    party.wait(61)
    yield "away"
    zenta.do("pause")
    yield "paused"
    zenta.do("resume")
    _step_until(party, lambda: party.who_can("assign"))
    handset.open(party.who_can("assign"))
    yield "assign"
    before = party.table.moment.state.match.state
    hold_pickled_chilies(party, TWO_PICKLED)
    handset.open(zenta)
    yield "worst-assign"
    hold_pickled_chilies(party)
    zenta.do("assign")
    handset.open(zenta)
    yield "assign-chosen"
    party.table.change_game("just-chillin", lambda _: before)
    _play_on(party)
    party.anyone("skip_reveal")
    yield "score"
    zenta.do("start", game="just-chillin", options={"games": 3, "simple": True})
    _play_on(party, to="between")
    yield "between"
    handset.sheet("Menu", "Results")
    yield "results"


def _solo_and_shared(party, handset):
    zenta = party.join("Zenta")
    zenta.do("start", game="just-chillin")
    for _ in range(8):
        party.step_just_chillin()
    handset.open(zenta)
    yield "solo"
    _play_on(party)
    party.anyone("skip_reveal")
    yield "solo-score"
    for name in LONG_NAMES[:5]:
        zenta.do("add_player", name)
    zenta.do("start", game="just-chillin")
    yield "worst-shared-dare"
    zenta.do("dare", by="p2")
    yield "curtain"
    _step_until(party, lambda: len(party.game["zone"]) > 7 and zenta.moves("end_turn"))
    yield "worst-shared-hand"
    _play_on(party)
    party.anyone("skip_reveal")
    yield "worst-score"
    handset.open(party.join("Latecomer"))
    party.anyone("to_lobby")
    yield "lobby-seven"


def _restart(party, handset, returning):
    # An open page would call the table while it is down, and log an error.
    handset.go_to("about:blank")
    party.restart(returning=returning)


def _names_and_curtain(party, handset):
    for name in ("Robin", "Robin"):
        party.join(name).leave()
    history.store(party, *(history.result(({"p1": "Robin"}, 3), ({"p9": "Bot"}, 9)) for _ in range(3)))
    handset.open()
    handset.page.locator("#name").fill("Robin")
    handset.sheet("Join the table")
    yield "namesakes"
    handset.open().sheet("Pick your name")
    yield "namesakes-listed"
    zenta = party.join("Zenta")
    for name in LONG_NAMES[:3]:
        zenta.do("add_player", name)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    for kind in ("speak", "pause", "resume"):
        zenta.do(kind)
    handset.open(zenta)
    yield "word-curtain"
    zenta.do("to_lobby")
    party.join("Mateo")
    party.join("Heidi")
    _restart(party, handset, party.phones[:-1])
    handset.open(zenta)
    yield "new-night-strip"
    _restart(party, handset, [zenta])
    handset.open(party.join("Noor"))
    yield "last-time"


def _partners(party, handset):
    zenta, *_, kenji, _ = party.seat(8)
    zenta.do("start", game="just-chillin", options={"games": 2})
    _step_until(party, lambda: party.game["number"] == 2 and party.game["pile"] < 25 and zenta.moves("play"))
    handset.open(kenji)
    yield "no-seat"
    kenji.do("ask_to_partner", player=zenta.id)
    yield "partner-waits"
    zenta.do("end_partnership")
    yield "partner-refused"
    kenji.do("ask_to_partner", player=zenta.id)
    handset.open(zenta)
    yield "partner-asks"
    zenta.do("accept_partner")
    kenji.do("point", position=1)
    yield "partner-points"
    handset.open(kenji)
    yield "partnering"
    _play_on(party)
    party.anyone("skip_reveal")
    yield "tournament-score"


def _hot_words(party, handset):
    zenta, mateo, heidi, _ = party.seat(4)
    for phone in party.phones:
        party.table.presence.hear(phone.phone_view.phone.id, +1)
    zenta.do("start", game="hot-words")
    handset.open(zenta)
    yield "heat"
    mateo.do("teach")
    yield "heat-in-a-lesson"
    mateo.do("skip_lesson")
    party.clock.stop()
    heidi.send({**heidi.moves("choose_heat", heat="medium")[0], "wait": True})
    yield "heat-picked"
    for cards in (3, 2):
        party.hot_words_turn(cards)
    party.choose_heats("hot")
    yield "ready"
    speak(zenta, count_in=True)
    yield "count-in"
    party.wait(3)
    zenta.do("got_it")
    party.wait(17)
    zenta.do("clue", "you find it outside")
    heidi.do("guess", "garden")
    heidi.do("guess", "big " + zenta.view["private"]["word"])
    yield "speaker"
    handset.open(heidi)
    yield "guesser"
    handset.open(mateo)
    yield "listener"
    mateo.do("ring")
    zenta.do("got_it")
    party.wait(90)
    handset.open(mateo)
    yield "review"
    zenta.do("confirm")
    handset.open(party.join("Latecomer"))
    yield "pick-a-team"
    while party.game["phase"] != "over":
        party.hot_words_turn(1)
    zenta.do("skip_reveal")
    handset.open(zenta)
    yield "champions"


def _family(party, handset):
    party.clock.stop()
    zenta, mateo, *_ = party.seat(5)
    zenta.do("teach", game="hot-words")
    handset.open(zenta)
    for number in range(party.public.lesson.slides):
        yield f"hot-words-lesson-{number + 1}"
        zenta.do("skip_lesson" if party.public.lesson.practice else "next_slide")
    zenta.do("start_family")
    zenta.do("excuse", player=zenta.id)
    yield "family"
    party.choose_heats()
    zenta.do("speak")
    mateo.do("ring")
    hold_clips(party)
    party.wait(86)
    zenta.do("clue", "it has a long neck")
    zenta.do("got_it")
    handset.open(mateo)
    yield "take-back-a-word"
    party.wait(4)
    yield "hear-it-again"


def _against_the_clock(party, handset):
    """A tie-breaker in turns, and a co-operative meal against its best run."""
    party.clock.stop()
    zenta, mateo, _, omar = party.seat(4)
    zenta.do("start", game="hot-words")
    while party.game["phase"] != "tie_ready":
        party.hot_words_turn(0)
    speak(zenta, in_turns=True)
    for _ in range(3):
        party.wait(14)
        zenta.do("got_it")
    party.wait(2)
    handset.open(mateo)
    yield "in-turns-ready"
    speak(mateo)
    mateo.do("got_it")
    yield "in-turns-speaker"
    handset.open(omar)
    yield "in-turns-guesser"
    party.wait(42)
    zenta.do("start_coop")
    for cards in (5, 6, 4, 5):
        party.hot_words_turn(cards)
    zenta.do("skip_reveal")
    yield "coop-rank"
    zenta.do("start_coop")
    for cards in (4, 6):
        party.hot_words_turn(cards)
    yield "coop-ghost"
    party.choose_heats()
    speak(zenta)
    zenta.do("got_it")
    party.wait(90)
    handset.sheet("Ban a word…")
    yield "ban-a-word"


def _full_house(party, handset):
    phones = [party.join(LONG_NAMES[at % len(LONG_NAMES)]) for at in range(31)]
    for at, phone in enumerate(phones):
        phone.do("join_team", team=at % 4)
    phones[0].do("add_player", "Guest")
    phones[0].do("join_team", team=3, by="p32")
    handset.open(phones[1])
    yield "worst-lobby"
    words = [(f"Donaudampfschifffahrtsgesellschaft und ihr Kapitän Nr. {n}", None) for n in range(40)]
    packs = [party.packs.add("Long", words).id]
    phones[0].do("start", game="hot-words", options={"packs": packs, "passes": 2, "strict": True})
    for _ in range(13):
        party.choose_heats("hot")
        party.hot_words_turn(2)
    yield "worst-ready"
    phones[1].do("speak")
    for phone in phones[5::4]:
        phone.do("guess", "a rather long guess " * 3)
    yield "worst-speaker"
    handset.open(phones[5])
    yield "worst-guesser"
    phones[1].do("got_it")
    phones[1].do("got_it")
    party.wait(90)
    phones[1].do("confirm")
    for _ in range(2):
        party.hot_words_turn(2)
    yield "tie-ready"
    for phone, player in ((phones[0], "p1"), (phones[0], "p32"), (phones[1], "p2"), (phones[2], "p3")):
        phone.do("speak", by=player)
    yield "worst-tie-guesser"
    handset.open(phones[1])
    yield "worst-tie-speaker"
    handset.open(phones[0])
    yield "worst-tie-shared"
    party.ring()
    yield "blame"


def _looking_back(party, handset):
    zenta = party.join("Zenta")
    fill(party, games=30, people=10)
    handset.open(zenta)
    handset.sheet("Menu", "Results")
    steps = {
        "Season": "season",
        "Everyone": "regulars",
        "Guest 3": "person",
        "Nights": "nights",
        "Night 5": "night",
    }
    for button, name in steps.items():
        handset.sheet(button)
        yield name
    handset.close_sheet()
    handset.sheet("Menu", "Settings", "Backup")
    yield "backup"


def _hosting(party, handset):
    # Slides must not turn by themselves while they are looked at.
    party.clock.stop()
    zenta, *_ = party.seat(12)
    handset.open(zenta)
    yield "lobby-crowd"
    zenta.do("shuffle_teams", teams=3)
    zenta.do("name_team", "The Scovilles")
    handset.sheet("People and options", "Teams")
    yield "teams-named"
    handset.close_sheet()
    handset.sheet("Menu", "People", "Put the seats in order")
    yield "order"
    handset.close_sheet()
    handset.sheet("Menu", "Language")
    yield "language"
    handset.close_sheet()
    for game in [move["game"] for move in zenta.moves("teach")]:
        zenta.do("teach", game=game)
        while lesson := party.public.lesson:
            yield f"lesson-{game}-{lesson.slide + 1}"
            if lesson.practice:
                zenta.do("practise")
                yield f"lesson-{game}-secret"
                party.phones[1].do("practise")
                yield f"lesson-{game}-guessing"
            zenta.do("skip_lesson" if lesson.practice else "next_slide")


def _next_week(party, handset):
    def a_week_passes():
        _restart(party, handset, [])
        party.clock.stop()

    zenta, *_ = party.seat(4)
    zenta.do("start", game="just-chillin")
    a_week_passes()
    handset.open()
    yield "last-time-join"
    handset.sheet("Get your seat back")
    yield "last-time-seats"
    handset.open(party.join("Noor"))
    yield "last-time-unfinished"
    party.come_back(party.phones)
    _play_on(party)
    handset.open(zenta)
    yield "reveal"
    zenta.do("skip_reveal")
    yield "awards"
    a_week_passes()
    handset.open(zenta)
    yield "last-time-finished"
    for name in LONG_NAMES[:2]:
        zenta.do("add_player", name)
    zenta.do("start_fresh")
    yield "last-time-guests"
    handset.page.locator("[data-sheet=left-over]").tap()
    handset.button(LONG_NAMES[0]).wait_for()
    yield "last-time-guests-sheet"


def _large_print(party, handset):
    party.clock.stop()
    zenta, mateo, heidi, _ = party.seat(4)
    handset.context.add_init_script("localStorage.setItem('large', true)")
    handset.open(zenta)
    yield "large-lobby"
    handset.sheet("Menu")
    yield "large-menu"
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    zenta.do("play")
    yield "large-just-chillin"
    zenta.do("to_lobby")
    mateo.do("agree")
    zenta.do("start", game="hot-words")
    zenta.do("teach")
    yield "large-heat-in-a-lesson"
    zenta.do("skip_lesson")
    party.choose_heats()
    zenta.do("speak")
    yield "large-speaker"
    handset.open(heidi)
    yield "large-guesser"


STORIES = (
    _lobby,
    _hosting,
    _next_week,
    _looking_back,
    _just_chillin,
    _solo_and_shared,
    _names_and_curtain,
    _partners,
    _hot_words,
    _family,
    _against_the_clock,
    _full_house,
    _large_print,
)


def screens(story, browser, size, scale=1, language="en"):
    """Yields each screen's name and the handset that is showing it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text('address = "192.168.1.20:80"')
        with ServedParty(Path(folder), seed=7) as party:
            handset = ForeignHandset(browser, party.port, size, scale, language)
            for name in story(party, handset):
                handset.shows(party.table.moment.version)
                handset.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
                yield name, handset
            handset.context.close()


def render(folder, wanted=lambda name: True, sizes=(SMALL, USUAL), language="en", stories=STORIES):
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for size in sizes:
            for story in stories:
                for name, handset in screens(story, browser, size, 2 if size == USUAL else 1, language):
                    if wanted(name):
                        handset.page.locator("#flash b").wait_for(state="detached")
                        path = folder / f"phone-{size[0]}-{name}.png"
                        handset.page.screenshot(path=path, animations="disabled")
