"""A player who knows only the page, and complains of any tap that comes to nothing."""

from typing import NamedTuple

_WORDS = ("Ada", "kayak", "Lou", "volcano", "Noor", "ice cream", "Zoë", "<b>Bo</b>", "李", "Sam")
# What a sensible person types into a field that takes no ordinary word.
_TEXT_FOR = {"field address": "table.local", "field password": "hot sauce 123"}
_PICKERS = ("file", "select-one")
_TICKS = ("checkbox", "radio")


class Fault(AssertionError):
    """The page let a player down."""


class Control(NamedTuple):
    index: int
    # Such as "move play", "sheet menu", "post /api/join" or "field name": see kindOf in probe.js.
    kind: str
    label: str
    # The region of the page that it is in.
    place: str
    type: str
    move: dict | None
    # A card that the next tap only lifts.
    lifts: bool
    chosen: bool
    # The indexes of the closed fold that it is under (or -1), and of its form's empty fields.
    fold: int
    blanks: list[int]

    @property
    def spot(self):
        return self.kind, self.place

    def __str__(self):
        return f"“{self.label}” ({self.kind})"


class Player:
    def __init__(self, device, party, ledger, random):
        self.device, self.party, self.ledger, self.random = device, party, ledger, random
        self.controls = []
        self.in_sheet = False
        self.asleep = False
        self.trail = []

    def look(self):
        sight = self.device.ask("look", self.party.table.moment.version)
        self._no_errors(sight["errors"], "while nothing was tapped")
        self.in_sheet = sight["sheet"]
        self.controls = [Control(index, **each) for index, each in enumerate(sight["controls"])]
        self.ledger.saw(self.controls)
        return self.controls

    def find(self, kind, **fields):
        """The first control of this kind on the screen, whose move has these fields."""
        fits = (c for c in self.look() if c.kind == kind and fields.items() <= (c.move or {}).items())
        return next(fits, None)

    def do(self, *kinds, text=None, **fields):
        """Use these controls one after another. `fields` picks among the last kind."""
        for kind in kinds:
            control = self.find(kind, **(fields if kind == kinds[-1] else {}))
            if control is None:
                self._complain(f"There is no {kind} {fields or ''} among {sorted(map(str, self.controls))}")
            self.use(control, text)

    def use(self, control, text=None, twice=False):
        """Whatever it takes: open its fold, fill in its form, lift it, tap it."""
        listed = self.controls
        if control.fold >= 0:
            self.use(listed[control.fold])
        for blank in control.blanks:
            self._fill(listed[blank], text)
        if control.kind.startswith("field "):
            return self._fill(control, text)
        if control.lifts and control.move:
            self._tap(control)
        spot = self._tap(control)
        if twice and spot:
            # Only a bell may take both taps.
            again = {**spot, "saw": "ring" if spot.get("saw") == "ring" else None}
            self.tap_late([again], self.random.randint(100, 700))
        return None

    def spots(self):
        """Where a finger might be heading now, for `tap_late`."""
        self.look()
        return self.device.ask("spots")

    def tap_late(self, spots, ms):
        """Let this much time pass on the page, and tap these spots. Returns how many had changed."""
        self.trail.append(f"{ms} ms late")
        self.device.ask("wait", {"version": self.party.table.moment.version, "ms": ms})
        changed = 0
        for spot in spots:
            if self.device.ask("stay", spot):
                changed += 1
                self.device.touch(spot["x"], spot["y"])
                for request in self._outcome("a spot that had changed")["requests"]:
                    if request["method"] == "POST":
                        self._complain(f"A late tap sent {request['move'] or request['url']}")
        return changed

    def peek(self, control):
        """Saves opening every sheet at every moment: the kinds of control that this one leads to."""
        return self.device.ask("peek", control.index)

    def go_back(self):
        """The phone's own Back, with a sheet open."""
        self.trail.append("Back")
        if not self.device.ask("back"):
            self._complain("Back with a sheet open would leave the site")
        self.look()
        if self.in_sheet:
            self._complain("Back did not close the sheet")

    def close_sheets(self):
        for _ in range(5):
            self.look()
            if not self.in_sheet:
                return
            self.do("button close")
        self._complain("The sheet does not close")

    def sleep(self, asleep=True):
        self.trail.append("sleep" if asleep else "wake")
        self.device.ask("hide", asleep)
        self.asleep = asleep

    def _fill(self, field, text):
        if field.type in _PICKERS:
            self._tap(field, lambda x, y: self.device.ask("pick", self.random.randrange(100)))
        elif self._tap(field) and field.type not in _TICKS:
            self.device.type(text or _TEXT_FOR.get(field.kind) or self.random.choice(_WORDS))

    def _tap(self, control, touch=None):
        """Returns where the finger came down, or None if the page moved on first."""
        self.trail.append(str(control))
        before = self.party.table.moment.version
        spot = self.device.ask("aim", control.index)
        if spot is None:
            return None
        if spot["cover"]:
            self._complain(f"{control} cannot be tapped: it is under {spot['cover']}")
        (touch or self.device.touch)(spot["x"], spot["y"])
        outcome = self._outcome(control)
        if not outcome["landed"]:
            return None
        # A field answers by itself, and what is already chosen has nothing to change.
        excused = control.kind.startswith("field ") or control.chosen
        if not (outcome["changed"] or excused or self.party.table.moment.version != before):
            self._complain(f"A tap on {control} did nothing, and did not say why")
        self.ledger.tapped(control, outcome["requests"])
        return spot

    def _outcome(self, control):
        outcome = self.device.ask("outcome")
        self._no_errors(outcome["errors"], f"at a tap on {control}")
        for request in outcome["requests"]:
            if request["status"] >= 500 or request["status"] in (404, 405):
                self._complain(f"A tap on {control} got {request['status']} from {request['url']}")
        return outcome

    def _no_errors(self, errors, when):
        if errors := sorted({*errors, *self.device.errors()}):
            self._complain(f"The page failed {when}: {'; '.join(errors)}")

    def _complain(self, sentence):
        raise Fault(f"{sentence}.\nThis player's last steps: {', '.join(self.trail[-8:])}")
