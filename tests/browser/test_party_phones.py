"""What goes wrong with phones at a party."""

from playwright.sync_api import expect

from tests.live import Client, Process, until

_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def dealt(party, count=3):
    phones = party.seat(count)
    phones[0].do("start", game="just-chillin")
    phones[0].do("dare")
    return phones


def cards_on(handset):
    shown = handset.page.eval_on_selector_all("[data-card]", "all => all.map((card) => card.dataset.card)")
    return [card.split(".")[0] for card in shown]


def is_listening(party, phone):
    return party.table.presence.is_connected(phone.phone_view.phone.id)


def test_a_phone_that_sleeps_gives_up_its_stream_and_wakes_to_the_present(handsets, served):
    zenta, mateo, _ = dealt(served)
    handset = handsets(served.port).open(mateo)
    handset.page.evaluate(_SET_HIDDEN, True)
    until(lambda: not is_listening(served, mateo))
    zenta.do("play")
    zenta.do("end_turn")
    served.wait(20)
    assert mateo.id in served.view["away"]
    handset.page.evaluate(_SET_HIDDEN, False)
    expect(handset.status).to_contain_text("Your turn!")
    assert cards_on(handset) == mateo.view["private"]["hand"]
    until(lambda: mateo.id not in served.view["away"])


def test_a_stream_that_looks_open_but_is_silent_is_reopened(handsets, served):
    handset = handsets(served.port)
    handset.page.clock.install()
    handset.open(served.join("Zenta"))
    with handset.page.expect_request("**/api/events*"):
        handset.page.clock.run_for(13_000)
    served.join("Mateo")
    expect(handset.page.locator(".chips")).to_contain_text("Mateo")


def test_an_error_from_the_stream_does_not_end_the_retries(handsets, served):
    handset = handsets(served.port).open(served.join("Zenta"))
    handset.page.route("**/api/events*", lambda route: route.fulfill(status=500))
    handset.page.evaluate(_SET_HIDDEN, False)
    expect(handset.page.get_by_text("Reconnecting")).to_be_visible()
    served.join("Mateo")
    handset.page.unroute("**/api/events*")
    expect(handset.page.locator(".chips")).to_contain_text("Mateo")
    expect(handset.page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_phone_finds_its_way_back_untouched_after_the_table_is_killed(handsets, tmp_path):
    with Process(tmp_path / "table") as table:
        handset = handsets(table.port).join("Zenta")
        mateo = Client(table.port).join("Mateo")
        mateo.do("start", game="just-chillin")
        handset.tap("I dare!")
        expect(handset.status).to_contain_text("Your turn!")
        hand = cards_on(handset)
        table.kill()
        expect(handset.page.get_by_text("Reconnecting")).to_be_visible()
        table.start()
        expect(handset.page.get_by_text("Reconnecting")).to_be_hidden(timeout=15_000)
        assert cards_on(handset) == hand
        handset.play_card()
        until(lambda: mateo.view["game"]["played"] == hand[:1])
        mateo.hang_up()


def test_two_tabs_do_not_evict_each_other_for_ever(handsets, served):
    handset = handsets(served.port).open(served.join("Zenta"))
    second = handset.new_tab()
    second.goto(handset.url)
    expect(handset.button("Open in another tab")).to_be_visible()
    requests = handset.record_requests()
    second.wait_for_timeout(1200)
    assert not any("/api/events" in url for url in requests)
    handset.tap("Open in another tab")
    expect(second.get_by_role("button", name="Open in another tab")).to_be_visible()
    assert any("/api/events" in url for url in requests)


def test_a_shared_phone_keeps_each_hand_behind_a_curtain(handsets, served):
    handset = handsets(served.port).join("Zenta")
    handset.sheet("Menu", "People")
    handset.page.get_by_label("No phone?").fill("Mateo")
    handset.page.get_by_role("button", name="Add", exact=True).tap()
    expect(handset.page.locator("summary", has_text="Mateo")).to_be_visible()
    handset.close_sheet()
    handset.tap("Just Chillin Cards")
    handset.tap("Mateo dares!")
    for name, player in (("Mateo", "p2"), ("Zenta", "p1")):
        expect(handset.status).to_have_text(f"Hand the phone to {name}")
        assert cards_on(handset) == []
        handset.tap(f"I’m {name}")
        expect(handset.status).to_contain_text("Your turn!")
        assert cards_on(handset) == list(served.table.moment.state.match.state.hands[player])
        handset.play_card()
        handset.tap("End turn")


def test_a_seat_moves_to_another_phone_mid_turn_and_the_old_one_loses_it(handsets, served):
    zenta, *_ = dealt(served)
    zenta.do("play")
    old = handsets(served.port).open(zenta)
    hand = cards_on(old)
    new = handsets(served.port).open()
    new.sheet("Get your seat back")
    new.tap("Zenta")
    expect(old.page.get_by_role("heading", name="Move Zenta’s seat")).to_be_visible()
    assert cards_on(new) == []
    served.on.box.press_bell()
    expect(new.status).to_contain_text("Play another")
    assert cards_on(new) == hand
    expect(old.button("Join the table")).to_be_visible()
    assert cards_on(old) == []


def test_someone_who_types_their_name_again_is_offered_their_old_seat(handsets, served):
    zenta, *_ = dealt(served)
    hand = zenta.view["private"]["hand"]
    served.wait(61)
    handset = handsets(served.port).open()
    handset.page.get_by_label("What shall we call you?").fill("Zenta")
    handset.sheet("Join the table")
    assert len(served.view["players"]) == len(served.phones)
    handset.tap("Yes, that’s me")
    until(lambda: served.view["question"])
    served.on.box.press_bell()
    expect(handset.status).to_contain_text("Your turn!")
    assert cards_on(handset) == hand


def test_a_speaker_whose_battery_dies_is_lent_a_phone_with_the_clock_stopped(handsets, served):
    zenta, _, heidi, _ = served.seat(4)
    zenta.do("start", game="hot-words")
    served.choose_heats()
    word = zenta.do("speak")["private"]["word"]
    handset = handsets(served.port).open(heidi)
    served.wait(61)
    handset.tap("Lend this phone")
    until(lambda: served.view["paused"])
    served.wait(30)
    served.on.box.press_bell()
    expect(handset.status).to_contain_text("Hand the phone to Zenta")
    expect(handset.page.locator(".word")).to_have_count(0)
    handset.tap("I’m Zenta")
    expect(handset.page.locator(".word")).to_have_text(word)
