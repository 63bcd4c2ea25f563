"""The codes that phones scan: large in the lobby, and small in a corner during play."""

from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.messages import Text, _, pgettext
from appliance.kit.palette import CREAM, FLAME, GOLD, MUTED
from appliance.kit.view import BoxView, HotspotView

_CORNER = 104
_LABEL = 84


def draw(canvas: Canvas, box: BoxView, area: Area) -> None:
    canvas.panel(area, radius=26)
    area = area.inset(14, 12)
    if box.url is None:
        _no_address(canvas, area, box.joining)
        return
    if box.hotspot:
        advice = _("No page? Android: turn off mobile data. iPhone: use Safari, not the sign-in sheet.")
    else:
        advice = _(
            "No page? Same Wi-Fi. Android: turn off mobile data. iPhone: use Safari, not the sign-in sheet."
        )
    foot, area = area.bottom(52 if canvas.fits(advice, area.top(52)[0]) else 74, 6)
    canvas.text(advice, foot, 21, MUTED)
    if box.hotspot is None:
        _step(canvas, area, _("Scan to play"), box.url, [box.url], 40)
        return
    wifi, page = area.at_most(area.w, area.w / 2 + 110).columns(2, 14)
    password: Text = _("password {password}", password=box.hotspot.password)
    if canvas.width(password, 20, "bold") > wifi.w:
        password = box.hotspot.password
    _step(canvas, wifi, _("1. Join the Wi-Fi"), _wifi(box.hotspot), [box.hotspot.name, password], 32)
    _step(canvas, page, _("2. Scan to play"), box.url, [box.url, ""], 32)


def corner_width(canvas: Canvas, box: BoxView) -> float:
    return len(_corner_codes(box)) * (_CORNER + (8 if canvas.tall else _LABEL + 6))


def draw_corner(canvas: Canvas, box: BoxView, area: Area) -> None:
    codes = _corner_codes(box)
    for (label, text), cell in zip(codes, area.columns(len(codes)), strict=True):
        code, words = cell.top(_CORNER + 8) if canvas.tall else cell.right(_CORNER, 6)
        canvas.code(text, code.at_most(_CORNER, _CORNER))
        canvas.text(label, words.inset(2, 0), 21, MUTED, "centre" if canvas.tall else "right", "bold")


def draw_in_strip(canvas: Canvas, box: BoxView, area: Area) -> Area:
    """Lying flat there is room only to number the codes. Returns what is left of the strip."""
    codes = _corner_codes(box)
    for number, (_label, text) in reversed(list(enumerate(codes, 1))):
        code, area = area.right(_CORNER, 8 if len(codes) == 1 else 0)
        canvas.code(text, code.middle(_CORNER, _CORNER))
        if len(codes) > 1:
            label, area = area.right(24, 2)
            canvas.title(str(number), label, 24, MUTED)
    return area


def _corner_codes(box: BoxView) -> list[tuple[Text, str]]:
    if box.url and box.hotspot:
        return [
            (pgettext("beside a small QR code", "1. Wi-Fi"), _wifi(box.hotspot)),
            (pgettext("beside a small QR code", "2. Join in"), box.url),
        ]
    return [(pgettext("beside a small QR code", "Join in"), box.url)] if box.url else []


def _step(canvas: Canvas, area: Area, title: Text, code: str, captions: list[Text], size: float) -> None:
    top, area = area.top(size + 14, 4)
    canvas.title(title, top, size, FLAME)
    foot, area = area.bottom(48 if len(captions) == 1 else 64, 4)
    canvas.code(code, area)
    for caption, row in zip(captions, foot.rows(len(captions)), strict=True):
        canvas.text(caption, row, size if len(captions) == 1 else 26, CREAM, face="bold")


def _wifi(hotspot: HotspotView) -> str:
    from segno.helpers import make_wifi_data

    return make_wifi_data(hotspot.name, hotspot.password, "WPA")


def _no_address(canvas: Canvas, area: Area, joining: bool) -> None:
    picture, title, words = area.at_most(area.w, 420).rows(3)
    canvas.art("asleep", picture)
    if joining:
        canvas.title(_("Joining the network…"), title, 52, GOLD)
        canvas.text(_("The code to scan appears here in a moment."), words, 30)
        return
    canvas.title(_("No network yet"), title, 52, GOLD)
    canvas.text(
        _(
            "Phones cannot reach this table. Connect it to Wi-Fi or a cable, "
            "and the code to scan appears here."
        ),
        words,
        30,
    )
