"""Both games from joining to the winner, in browsers, with the real drivers on mock pins."""

import pytest
from playwright.sync_api import expect

from tests.live import until
from tests.party import Phone
from tests.served import ServedParty

BELL, BUZZER = 17, 18


@pytest.fixture
def wired(pins, tmp_path):
    with ServedParty(tmp_path / "table", seed=3) as party:
        yield party


def arrive(handsets, party, *names):
    phones = {f"p{number}": handsets(party.port).join(name) for number, name in enumerate(names, 1)}
    for phone in phones.values():
        phone.page.emulate_media(reduced_motion="reduce")
    return phones


def slap(party, pins):
    """Press the bell, and say whether the buzzer was on before the hand came off."""
    pins.pin(BUZZER).clear_states()
    rings = party.on.box.health()["pin_rings"]
    pins.pin(BELL).drive_low()
    # The buzzer may still be playing another cue, and a press that short would pass for a glitch.
    until(lambda: party.on.box.health()["pin_rings"] > rings)
    buzzing = until(lambda: any(state.state for state in pins.pin(BUZZER).states))
    pins.pin(BELL).drive_high()
    return buzzing


def act(party, phones, action):
    """Do something on one phone, and wait until every phone shows the result."""
    before = party.table.moment.state
    action()
    until(lambda: party.table.moment.state is not before)
    for phone in phones.values():
        phone.shows(party.table.moment.version)


def play_the_middle(party, phones):
    """With no taps, to save time: the tap test goes through every turn of a game."""
    party.phones = [Phone(party, handset.token) for handset in phones.values()]
    with party.fast_forward():
        party.play_just_chillin(until=lambda: not party.is_in_the_middle())
    for phone in phones.values():
        phone.shows(party.table.moment.version)


def sit_through_the_reveal(party):
    until(lambda: party.wait(0.5) or not party.table.moment.revealing)


def test_just_chillin_from_joining_to_the_winner(handsets, wired, pins):
    phones = arrive(handsets, wired, "Zenta", "Mateo", "Heidi")
    assert slap(wired, pins)
    act(wired, phones, lambda: phones["p1"].tap("Just Chillin Cards"))
    act(wired, phones, lambda: phones["p2"].tap("I dare!"))
    assert wired.game["waiting_for"] == ["p2"]
    pins.pin(BUZZER).clear_states()
    phases = set()
    while (game := wired.game)["phase"] != "over":
        if wired.is_in_the_middle():
            play_the_middle(wired, phones)
            continue
        phases.add(game["phase"])
        player = game["waiting_for"][0]
        phone = phones[player]
        if game["phase"] == "assign":
            act(wired, phones, phone.page.locator("#hand .picks button").last.tap)
            continue
        shown = [
            card.split(".")[0]
            for card in phone.page.eval_on_selector_all(
                "[data-card]", "all => all.map((c) => c.dataset.card)"
            )
        ]
        assert shown == list(wired.table.moment.state.match.state.hands[player])
        if game["phase"] == "defend" and not any("fork" in card for card in shown):
            act(wired, phones, phone.button(f"Take {len(game['passing'])} cards").tap)
        elif game["phase"] == "play" and game["plays"] and game["pile"] % 7 == 0:
            act(wired, phones, phone.button("End turn").tap)
        else:
            act(wired, phones, phone.play_card)
    assert {"play", "defend"} <= phases
    assert any(state.state for state in pins.pin(BUZZER).states)
    sit_through_the_reveal(wired)
    for player, phone in phones.items():
        expect(phone.status).to_contain_text("You win!" if game["winners"] == [player] else "win")
        for score in game["scores"].values():
            expect(
                phone.page.locator(".panel h2 b", has_text=str(score).replace("-", "−")).first
            ).to_be_attached()
    act(wired, phones, lambda: phones["p3"].tap("Play again"))
    assert wired.game["seats"] == list(phones)


def test_hot_words_from_joining_to_the_champions(handsets, wired, pins):
    phones = arrive(handsets, wired, "Zenta", "Mateo", "Heidi", "Omar")
    teams = ([phones["p1"], phones["p3"]], [phones["p2"], phones["p4"]])
    act(wired, phones, lambda: phones["p1"].tap("Hot Words Teams"))
    for course in range(4):
        for team, heat in zip(teams, ("Hot +5", "Mild +3"), strict=True):
            act(wired, phones, team[0].button(heat).tap)
            expect(team[1].button(heat)).to_have_attribute("aria-pressed", "true")
        act(wired, phones, lambda: wired.wait(3))
        for team in teams:
            speaker, guesser = team[course % 2], team[1 - course % 2]
            act(wired, phones, speaker.button("I’ll speak").tap)
            expect(speaker.page.locator(".count-in")).to_be_visible()
            act(wired, phones, lambda: wired.wait(3))
            burnt = speaker.page.locator(".word").inner_text()
            assert [phone.page.locator(".word").count() for phone in phones.values()].count(1) == 1
            act(wired, phones, lambda: slap(wired, pins) or pytest.fail("the buzzer did not answer"))
            expect(guesser.page.locator(".news")).to_contain_text("loses the word in hand")
            act(wired, phones, speaker.button("Got it!").tap)
            box = guesser.page.get_by_label("Type a guess")
            box.fill(speaker.page.locator(".word").inner_text().upper())
            act(wired, phones, lambda box=box: box.press("Enter"))
            act(wired, phones, lambda: wired.wait(90))
            expect(guesser.button(f"{burnt} bell rang")).to_be_visible()
            act(wired, phones, guesser.button("Move").tap)
    assert [team["position"] for team in wired.game["teams"]] == [8 + 5 * 10, 8 + 3 * 10]
    sit_through_the_reveal(wired)
    for phone in phones.values():
        expect(phone.status).to_have_text("Team Harissa wins!")
