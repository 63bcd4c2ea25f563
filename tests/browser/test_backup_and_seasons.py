"""The owner's jobs, by taps: a backup there and back, a new season, and forgetting someone."""

from playwright.sync_api import expect

from appliance.table import removals
from tests.history import result, store


def ring(served, handset):
    expect(handset.status).to_contain_text("A question for the table")
    served.wait(3)
    served.ring()


def with_a_game(served, handsets):
    zenta, _ = served.seat(2)
    served.table.store.regulars.remember("old", "Lou")
    store(served, result(({"p1": "Zenta"}, 9), ({"old": "Lou"}, 2)))
    return handsets(served.port).open(zenta)


def test_a_backup_is_downloaded_and_restored(served, handsets, tmp_path_factory):
    handset, file = with_a_game(served, handsets), tmp_path_factory.mktemp("phone") / "saved"
    page = handset.page
    handset.sheet("Menu", "Settings", "Backup")
    handset.tap("Make a backup")
    ring(served, handset)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the backup").tap()
    assert download.value.suggested_filename.endswith(".json")
    download.value.save_as(file)
    removals.wipe(served.table)

    page.get_by_label("Choose a backup file").set_input_files(__file__)
    handset.tap("Restore")
    expect(page.locator(".toast:visible").first).to_contain_text("not a Dinner Bell backup")
    page.get_by_label("Choose a backup file").set_input_files(file)
    handset.tap("Restore")
    ring(served, handset)
    expect(page.locator(".toast:visible").first).to_contain_text("The backup is restored.")
    assert len(served.view["memory"]["recent"]) == 1

    for games in (0, 1):
        handset.sheet("Menu", "Settings", "Backup")
        handset.tap("Put it back")
        ring(served, handset)
        assert len(served.view["memory"]["recent"]) == games


def test_a_season_is_ended_and_a_person_forgotten(served, handsets):
    handset = with_a_game(served, handsets)
    handset.sheet("Menu", "Results", "Season")
    handset.tap("Start a new season")
    ring(served, handset)
    expect(handset.page.get_by_role("heading", name="Season 2")).to_be_visible()
    handset.sheet("Earlier season", "Lou")
    handset.tap("Forget this person")
    ring(served, handset)
    assert served.table.store.regulars.get("old") is None


def test_two_people_are_merged_and_a_result_struck(served, handsets):
    handset = with_a_game(served, handsets)
    handset.sheet("Menu", "Results", "Season", "Lou", "Merge with someone else")
    handset.tap("Mateo")
    ring(served, handset)
    assert [it["name"] for it in served.view["memory"]["standings"]] == ["Zenta", "Mateo"]
    handset.sheet("Menu", "Results")
    handset.tap("Strike this result")
    ring(served, handset)
    assert served.view["memory"]["recent"] == []
