"""Which kinds of control the product has, and which of them a tap has reached."""

import re
from pathlib import Path

import appliance
import web
from appliance.kit import catalog
from appliance.kit.rules import Move

# What no tap in these tests can reach, and why.
OUT_OF_REACH = {
    "post /api/box/wifi": "only a Pi shows it, and it would change this machine's network",
    "post /api/box/hotspot": "only a Pi shows it, and it would change this machine's network",
    "post /api/box/shutdown": "only a Pi shows it, and it would switch this machine off",
}


def move_kinds(base=Move):
    """Each move's kind, with the module that defines it."""
    # Loading the games defines their moves.
    catalog.games()
    kinds = {}
    for move in base.__subclasses__():
        tag = str(move.__struct_config__.tag)
        # A base class has no tag but its own name.
        if move.__module__.startswith("appliance.") and tag != move.__name__:
            kinds[f"move {tag}"] = move.__module__
        kinds |= move_kinds(move)
    return kinds


def _template_kinds():
    kinds = {f"sheet {file.stem}": file.name for file in Path(web.__file__).parent.glob("templates/sheets/*")}
    for name, game in catalog.games().items():
        for file in game.folder.glob("phone/sheets/*.html"):
            kinds[f"sheet {name}" if file.stem == "options" else f"sheet {name}/{file.stem}"] = file.name
    for package in (appliance, web):
        for file in Path(package.__file__).parent.rglob("*.html"):
            for url in re.findall(r'data-(?:post|upload)="(/[^"?]*)', file.read_text("utf-8")):
                kinds["post " + re.sub(r"{{.*?}}", "*", url)] = file.name
    return kinds


class Ledger:
    def __init__(self):
        # Each kind that is owed a tap, with where it was found. Whatever a player sees is added.
        self.owed = _template_kinds() | move_kinds()
        self.reached = set()
        # One move may have a button in two places, and either may be dead.
        self.spots = set()

    def saw(self, controls):
        for control in controls:
            self.owed.setdefault(control.kind, f"seen as “{control.label}”")

    def tapped(self, control, requests):
        """A move counts only once the table has accepted it."""
        self.spots.add(control.spot)
        self.reached |= {f"move {r['move']}" for r in requests if r["move"] and r["status"] == 200}
        self.reached |= {f"post {r['url']}" for r in requests if r["method"] == "POST"}
        # A form may open a sheet, to ask something first.
        opened = (re.match("/sheet/([^?]*)", r["url"]) for r in requests if r["status"] == 200)
        self.reached |= {f"sheet {it[1]}" for it in opened if it}
        if not control.move:
            self.reached |= {control.kind, control.kind.removesuffix("?id")}

    def is_new(self, kind, place):
        return not ((kind, place) in self.spots and kind in self.reached) and kind not in OUT_OF_REACH

    def missed(self):
        unreached = self.owed.keys() - self.reached - OUT_OF_REACH.keys()
        return [f"{kind} ({self.owed[kind]})" for kind in sorted(unreached)]
