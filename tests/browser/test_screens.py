"""Every screen of the gallery, on the smallest phone."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from appliance.kit import catalog, languages
from tests.browser.phones import SMALL
from tests.tools.gallery.phone import STORIES, screens

_FAULTS = """() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  for (const box of [document.documentElement, ...top.querySelectorAll("#board, #hand, .sheet-text")]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.id || box.tagName} scrolls sideways`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const control of top.querySelectorAll("button, a, input, select, textarea, summary")) {
    if (!control.checkVisibility() || control.closest(".unseen")) continue;
    const box = control.getBoundingClientRect();
    const name = control.textContent.trim() || control.ariaLabel || control.name || control.id;
    if (box.width < 47.5 || box.height < 47.5) faults.push(`${name} is ${box.width}x${box.height}`);
    if (control.closest("#hand, #entry") && box.bottom > innerHeight) faults.push(`${name} is off screen`);
    const spills = Math.max(control.scrollWidth - box.width, control.scrollHeight - box.height) > 1;
    if (control.matches("button") && spills) faults.push(`${name} does not fit its button`);
  }
  for (const image of document.images) if (!image.naturalWidth) faults.push(`${image.src} is broken`);
  const words = top.textContent.replace(/\\s+/g, " ");
  if (words.includes("<bdi")) faults.push("markup shows as text");
  if (/(?<!Team )Harissa/.test(words)) faults.push("a sauce is not called a team");
  for (const { parentElement: line } of top.querySelectorAll("bdi")) {
    const hasWords = [...line.childNodes].some((node) => node.data?.trim());
    const isBoxes = /flex|grid/.test(getComputedStyle(line).display);
    if (hasWords && isBoxes) faults.push(`“${line.textContent.trim()}” falls apart at the name`);
  }
  return faults;
}"""
_SPOILT_WORDS = r"""() => {
  const spoilt = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    let frame = text.parentElement;
    if (!frame.checkVisibility() || frame.closest(".unseen")) continue;
    let block = frame;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    while (frame !== top && getComputedStyle(frame).overflow === "visible") frame = frame.parentElement;
    const { overflowY, textOverflow } = getComputedStyle(frame);
    // A long name may crowd out the rest of its line.
    const named = textOverflow === "ellipsis" && frame.querySelector("bdi");
    const clips = overflowY === "hidden" && !named && frame.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [box, ...more] = [...range.getClientRects()].filter((part) => part.width);
      if (more.some((part) => part.top > box.top + box.height / 2)) spoilt.push([word, "is split"]);
      const over = box && overflowY !== "hidden" && box.right - block.getBoundingClientRect().right;
      if (over > 1) spoilt.push([word, "runs over"]);
      if (!box || !clips) continue;
      const beyond = Math.max(box.right - clips.right, clips.left - box.left);
      const below = Math.max(box.bottom - clips.bottom, clips.top - box.top);
      if (beyond > 1 || below > box.height / 4) spoilt.push([word, "is cut off"]);
    }
  }
  return spoilt;
}"""
_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`);
}"""
_LONGEST = "de"


def inaccessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_VIOLATIONS)


def spoilt_words(page):
    """The longest language's words that are split, cut off or run over. What people typed may be."""
    # Loading the games adds their catalogues.
    catalog.games()
    wordings = (form for message in languages._catalogue(_LONGEST).values() for form in message.forms)
    unquoted = re.sub(r"\{\w+\}|„.*?“", " ", " ".join(wordings))
    ours = set(re.findall(r"[^\W\d]{3,}", unquoted))
    return [f"{word} {fault}" for word, fault in page.evaluate(_SPOILT_WORDS) if word in ours]


def test_the_checks_notice_a_split_word_a_cut_one_and_a_button_with_no_name(browser, request):
    page = browser.new_page()
    request.addfinalizer(page.close)
    page.set_content(
        """<p>Spielregeln</p><p style="width: 3em; overflow-wrap: anywhere">Einstellungen</p>
        <p style="width: 3em; overflow: hidden">Ergebnisse Wilhelmina</p><button></button>
        <p style="width: 3em">Spielsprache</p>"""
    )
    assert spoilt_words(page) == ["Einstellungen is split", "Ergebnisse is cut off", "Spielsprache runs over"]
    assert "button-name: <button></button>" in inaccessible(page)


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.__name__.strip("_"))
def test_every_screen_is_accessible_and_fits_in_the_longest_language(browser, story):
    faults = {}
    for name, handset in screens(story, browser, SMALL, language=_LONGEST):
        found = inaccessible(handset.page)
        found += handset.page.evaluate(_FAULTS)
        found += spoilt_words(handset.page)
        found += handset.errors
        found += [url for url in handset.requests if not url.startswith(handset.url)]
        faults[name] = found
        handset.errors.clear()
    assert len(faults) >= 5
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_first_load_is_under_300_kb(handsets, served):
    """The heaviest first load: a phone that comes back in the middle of a game, with nothing cached."""
    zenta, *_ = served.seat(6)
    zenta.do("start", game="just-chillin")
    while len(served.game["zone"]) < 7:
        served.step_just_chillin()
    for phone in (None, zenta):
        page = handsets(served.port).open(phone).page
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        page.evaluate("() => document.fonts.ready")
        sizes = page.evaluate("() => performance.getEntries().map((entry) => entry.transferSize ?? 0)")
        assert 50_000 < sum(sizes) < 300_000


def test_the_page_is_not_a_secure_context_so_it_cannot_lean_on_one(handsets, served):
    assert handsets(served.port).open().page.evaluate("isSecureContext") is False


def test_the_bell_and_got_it_fill_half_of_a_usual_phone(handsets, served):
    zenta, mateo, *_ = served.seat(4)
    zenta.do("start", game="hot-words")
    served.choose_heats()
    zenta.do("speak")
    for phone, name in ((zenta, "Got it!"), (mateo, "Hot Word? Ring!")):
        handset = handsets(served.port).open(phone)
        assert handset.button(name).bounding_box()["height"] >= 0.49 * handset.page.viewport_size["height"]
