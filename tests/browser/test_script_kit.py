"""What templates and games' scripts can ask of the page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import web
from appliance.kit import catalog

_KIT = "const kit = await import(`/static/${document.documentElement.dataset.build}/kit.js`);"


@pytest.fixture
def handset(handsets, served):
    return handsets(served.port).open(served.join("Zenta"))


def test_a_control_can_reload_the_page_once_it_has_succeeded(handset):
    button = """<button type="button" data-post="/api/box/settings" data-body='%s' data-reload>%s</button>"""
    handset.stub_sheet("menu", button % ('{"rotation": 7}', "Bad") + button % ('{"calm": true}', "Good"))
    handset.sheet("Menu")
    handset.tap("Bad")
    expect(handset.page.locator("dialog .toast")).not_to_be_empty()
    with handset.page.expect_event("load"):
        handset.tap("Good")


def test_a_form_can_upload_its_file_as_the_whole_body(handset):
    form = '<form data-upload="/upload" data-then="close"><input type="file"><button>Restore</button></form>'
    handset.stub_sheet("menu", form)
    handset.page.route("**/upload", lambda route: route.fulfill(json={}))
    handset.page.evaluate(
        "() => { const real = fetch; fetch = (url, how) => ((window.sent = how?.body), real(url, how)); }"
    )
    handset.sheet("Menu")
    handset.tap("Restore")
    expect(handset.page.get_by_text("Choose a file first.")).to_be_visible()
    file = {"name": "backup.zip", "mimeType": "application/zip", "buffer": b"\x00\xff\x01"}
    handset.page.locator("[type=file]").set_input_files(file)
    handset.tap("Restore")
    expect(handset.page.get_by_role("dialog")).to_be_hidden()
    assert handset.page.evaluate("async () => [...new Uint8Array(await sent.arrayBuffer())]") == [0, 255, 1]


def test_what_is_dismissed_stays_so_on_this_phone(handset, served):
    panel = '<p data-dismissable="{0}">Tip {0}<button type="button" data-dismiss="{0}">No {0}</button></p>'
    handset.stub_sheet("menu", panel.format("a") + panel.format("b"))
    handset.sheet("Menu")
    handset.tap("No a")
    expect(handset.page.get_by_text("Tip a")).to_be_hidden()
    handset.page.reload()
    handset.sheet("Menu")
    expect(handset.page.get_by_text("Tip b")).to_be_visible()
    expect(handset.page.get_by_text("Tip a")).to_be_hidden()


def test_a_sheet_can_be_asked_for_with_a_query(handset):
    handset.stub_sheet("menu", '<button type="button" data-sheet="people?page=2">Older</button>')
    requests = handset.record_requests()
    handset.sheet("Menu", "Older")
    assert f"{handset.url}sheet/people?page=2" in requests


def test_a_script_can_take_over_a_form_and_hear_of_each_redraw(handset, served):
    handset.stub_sheet(
        "menu",
        '<form id="quiz"><button>Answer</button></form><template data-sentence="hi">Hi, {who}!</template>',
    )
    handset.page.evaluate(
        f"""async () => {{ {_KIT}
          kit.takeOver("#quiz", (form) => kit.toast(kit.sentence("hi", {{ who: form.id }})));
          kit.afterRedraw(() => (document.title = document.body.innerText.includes("Mateo")));
        }}"""
    )
    served.join("Mateo")
    expect(handset.page).to_have_title("true")
    handset.sheet("Menu")
    handset.tap("Answer")
    expect(handset.page.get_by_text("Hi, quiz!")).to_be_visible()


def test_a_field_keeps_the_focus_when_its_neighbours_come_and_go(handset, served):
    def sheet():
        notice = "<p>Two of you</p> <hr>" if len(served.phones) == 2 else ""
        return f'{notice}<form data-live><input name="note"></form><b>{len(served.phones)} here</b>'

    handset.stub_sheet("menu", sheet)
    handset.sheet("Menu")
    field = handset.page.locator("[name=note]")
    field.fill("half")
    for name in ("Mateo", "Heidi"):
        served.join(name)
        expect(handset.page.get_by_text(f"{len(served.phones)} here")).to_be_visible()
        expect(field).to_be_focused()
        expect(field).to_have_value("half")


def test_a_sheet_comes_back_after_the_ring_that_it_asked_for(handset, served):
    handset.stub_sheet("menu", '<button type="button" data-sheet="backup">Backup</button>')
    handset.sheet("Menu", "Backup")
    handset.tap("Make a backup")
    expect(handset.page.get_by_role("dialog")).to_be_hidden()
    served.ring()
    expect(handset.page.get_by_role("link", name="Download the backup")).to_be_visible()


def test_a_note_that_answers_a_question_is_shown_over_everything(handset, served):
    mateo = served.join("Mateo")
    mateo.do("take_seat", player=served.phones[0].id)
    handset.shows(served.table.moment.version)
    mateo.do("decline")
    expect(handset.page.locator("main .toast")).to_have_text(served.view["notes"][-1]["text"])


def test_the_shells_script_names_no_game():
    script = "".join(file.read_text("utf-8") for file in Path(web.__file__).parent.glob("static/*.js"))
    assert [name for name in catalog.games() if name in script] == []
