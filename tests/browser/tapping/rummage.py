"""A curious player, who opens every sheet and tries each control that nobody has tapped yet."""

from collections import deque

_DEEPEST = 6


def rummage(set_up, ledger):
    """`set_up()` gives a player at a fresh table. It is called again when a tap has spoilt that table."""
    player = set_up()
    fresh = player.party.table.moment.version
    # A path is the controls to use, one after another, from the screen with no sheet open.
    paths, queued = deque([()]), set()
    while paths:
        path = paths.popleft()
        if not _follow(player, path):
            if player.party.table.moment.version == fresh:
                continue
            player = set_up()
            fresh = player.party.table.moment.version
            if not _follow(player, path):
                continue
        for control in player.look():
            if control.spot not in queued and len(path) < _DEEPEST and _is_promising(player, control, ledger):
                queued.add(control.spot)
                paths.append((*path, control))


def _is_promising(player, control, ledger):
    behind = player.peek(control) if control.kind.startswith("sheet ") else ()
    return ledger.is_new(*control.spot) or any(ledger.is_new(kind, "sheet") for kind in behind)


def _follow(player, path):
    player.close_sheets()
    for step in path:
        control = next((control for control in player.look() if control.spot == step.spot), None)
        if control is None:
            return False
        player.use(control)
    return True
