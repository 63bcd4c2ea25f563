"""A curious player, who opens every sheet and tries each control that nobody has tapped yet."""

_DEEPEST = 6


def rummage(set_up, ledger):
    """`set_up()` gives a player at a fresh table. It is called again if taps have spoilt that table."""
    # A path is the controls to use, one after another, from the screen with no sheet open.
    paths, queued = [()], set()
    while paths:
        paths = _try_at_one_table(set_up(), paths, queued, ledger)


def _try_at_one_table(player, paths, queued, ledger):
    """Returns the paths that an earlier tap had closed."""
    table = player.party.table
    fresh, closed = table.moment.version, []
    while paths:
        path = paths.pop()
        if path and not _opens_a_sheet(path[-1]) and not ledger.is_new(*path[-1].spot):
            continue
        is_fresh = table.moment.version == fresh
        if not _follow(player, path):
            if not is_fresh:
                closed.append(path)
            continue
        found = [control for control in player.look() if control.spot not in queued]
        # The last is tried first. A sheet's own controls come before the sheets that it leads to, and the
        # main screen's come last, because they start games and end turns.
        for control in sorted(
            found, key=lambda control: (control.place == "sheet") != _opens_a_sheet(control)
        ):
            if control.spot not in queued and len(path) < _DEEPEST and _is_promising(player, control, ledger):
                queued.add(control.spot)
                paths.append((*path, control))
        # A question that this player has raised would hide everything but its answers.
        answering = paths and paths[-1][:-1] == path
        if path and table.moment.state.awaits_ring and not answering:
            table.drop_question(table.moment.state.question.number)
    return closed


def _opens_a_sheet(control):
    return control.kind.startswith("sheet ")


def _is_promising(player, control, ledger):
    behind = player.peek(control) if _opens_a_sheet(control) else ()
    return ledger.is_new(*control.spot) or any(ledger.is_new(kind, "sheet") for kind in behind)


def _follow(player, path):
    """Sets out from the furthest step that is on the screen already."""
    showing = {control.spot for control in player.look()}
    start = max((at for at, step in enumerate(path) if step.spot in showing), default=None)
    if start is None:
        player.close_sheets()
    for step in path[start:]:
        control = next((control for control in player.look() if control.spot == step.spot), None)
        if control is None:
            return False
        player.use(control)
    return True
