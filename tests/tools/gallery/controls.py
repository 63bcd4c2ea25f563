"""How many controls each phone screen has, so that it shows when one fills up."""

from tests.browser.phones import USUAL, chromium
from tests.tools.gallery.phone import screens

# In the open sheet if there is one. A control that is disabled or scrolled away counts too.
COUNT = """() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const all = top.querySelectorAll("button, a, summary, input, select, textarea");
  return [...all].filter((control) => control.checkVisibility()).length;
}"""


def count(wanted, stories):
    with chromium() as browser:
        for story in stories:
            for name, handset in screens(story, browser, USUAL):
                if wanted(name):
                    print(f"{handset.page.evaluate(COUNT):3} {name}")
