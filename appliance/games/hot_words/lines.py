"""What the host says in Hot Words. It never names a word, not even one that has been guessed."""

from collections.abc import Iterator

from appliance.games.hot_words.rules.state import COURSES
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.lines import Line, News, your_turn
from appliance.kit.messages import Message, _, listed, ngettext
from appliance.kit.rules import Note

_COUNT = {3: _("Three."), 2: _("Two."), 1: _("One.")}
_HEATS = {"mild": _("a mild one"), "medium": _("a medium one"), "hot": _("a hot one")}
_SAID_AS_WRITTEN = ("withdraw", "tie_turns", "excuse")
_A_FINE_TURN = 6


def lines(news: News[Public]) -> Iterator[Line]:
    before, game = news.before, news.game
    if before is None and game.course == 1 and not game.last_turn:
        yield from (_line_up(news, team) for team in game.teams if not game.options.coop)
        # These were drawn behind the lesson.
        yield from (_jalapeno(team) for team in game.teams if team.jalapenos)
    for note in news.notes:
        yield from _the_time(news, note)
        yield from _event(news, note)
    if game.count_in:
        return
    if before is None or _awaited(before) != _awaited(game):
        yield from _prompt(news)


def _awaited(game: Public) -> object:
    return game.phase, game.course, game.active_team


def _line_up(news: News[Public], team: TeamView) -> Line:
    players = listed([news.name(id) for id in team.players])
    return Line(_("In {team}: {players}.", team=team.title, players=players))


def _the_time(news: News[Public], note: Note) -> Iterator[Line]:
    match note.kind:
        case "count_in" | "count" if note.count in _COUNT:
            yield Line(_COUNT[note.count], timing="now")
        case "speak":
            yield Line(_("Go!"), _("Off you go!"), _("Start talking!"), timing="now")
        case "hurry":
            yield Line(_("Ten seconds left!"), _("Ten more seconds."), _("Last ten seconds."), timing="now")
        case "time_up" if (
            news.game.phase == "review" and (team := news.game.team(note.team)) and team.speaker
        ):
            yield Line(
                _("Time is up, {player}!"),
                _("And that’s time. Thank you, {player}."),
                _("Stop there, {player}!"),
                timing="now",
                nameless=_("Time is up!"),
                player=news.name(team.speaker),
            )
        case "time_up":
            yield Line(note.text, timing="now")


def _event(news: News[Public], note: Note) -> Iterator[Line]:
    game, team = news.game, news.game.team(note.team)
    if note.kind in _SAID_AS_WRITTEN:
        yield Line(note.text, timing="lasting")
    elif note.kind == "tie":
        teams = listed([it.title for it in game.teams if it.team in game.tied])
        yield Line(_("{teams} are tied! The first to three words wins.", teams=teams), timing="lasting")
        rule = next(it for it in game.teams if it.team in game.tied).jalapenos[-1].text
        yield Line(_("The rule for everyone: {rule}.", rule=rule), timing="lasting")
    elif team and note.kind == "heat":
        yield _jalapeno(team)
    elif team and note.kind == "tie_time":
        took = ngettext("{team} took one second.", "{team} took {count} seconds.", note.count or 0)
        yield Line(took, timing="lasting", team=team.title)
    elif team and note.kind == "advance":
        yield from _turn(news, team)


def _jalapeno(team: TeamView) -> Line:
    card = team.jalapenos[-1]
    return Line(
        _("{team} draws {heat}: {rule}."),
        _("{team}, here is {heat}: {rule}."),
        _("{team} gets {heat}: {rule}."),
        timing="lasting",
        team=team.title,
        heat=_HEATS[card.heat],
        rule=card.text,
    )


def _turn(news: News[Public], team: TeamView) -> Iterator[Line]:
    game, turn = news.game, news.game.last_turn
    assert turn is not None
    yield Line(
        *_sum(turn.cards, turn.bonus),
        timing="lasting",
        team=team.title,
        words=ngettext("one word", "{count} words", turn.cards),
        spaces=ngettext("one space", "{count} spaces", turn.cards + turn.bonus),
        bonus=turn.bonus,
    )
    # After the last turn, the standings are the reveal's to tell.
    if game.phase not in ("over", "tie_ready") and (moved := turn.cards + turn.bonus):
        yield from _standing(game, team, team.position - moved)
    earlier = news.before.team(team.team) if news.before else None
    if turn.cards >= _A_FINE_TURN and earlier and earlier.speaker:
        yield Line(
            _("Nicely done, {player}."),
            _("{player} has a way with words."),
            _("That was a feast, {player}."),
            timing="lasting",
            nameless=_("Nicely done."),
            player=news.name(earlier.speaker),
        )


def _sum(cards: int, bonus: int) -> tuple[Message, ...]:
    if bonus:
        return (
            _("{team} gets {words}, plus {bonus} for heat: {spaces}."),
            _("That’s {words} and {bonus} for heat. {team} moves {spaces}."),
            _("With {words} and {bonus} for heat, {team} moves {spaces}."),
        )
    if cards:
        return _("{team} gets {words}, and moves {spaces}."), _("That’s {words}, so {spaces} for {team}.")
    return _("Hard words. {team} stays where it is."), _("Nothing for {team} this time. Blame the cards.")


def _standing(game: Public, team: TeamView, was: int) -> Iterator[Line]:
    best_rival = max((it.position for it in game.teams if it is not team), default=0)
    wordings: tuple[Message, ...]
    if was <= best_rival < team.position and best_rival:
        wordings = (
            _("{team} takes the lead, on {score}."),
            _("That puts {team} in front, on {score}."),
            _("We have a new leader: {team}, on {score}."),
        )
    elif team.position == best_rival:
        wordings = _("It’s level at the top, on {score}."), _("{team} draws level, on {score}.")
    elif was:
        wordings = _("That makes {score} in all."), _("The total is now {score}.")
    else:
        return
    yield Line(*wordings, timing="lasting", team=team.title, score=team.position)


def _prompt(news: News[Public]) -> Iterator[Line]:
    game, team = news.game, news.game.team(news.game.active_team)
    if game.phase == "heat" and game.course == COURSES:
        yield Line(
            _("The last course! Choose your heat."),
            _("Here comes dessert, the last course. How hot?"),
            timing="prompt",
        )
    elif game.phase == "heat":
        yield Line(
            _("Course {number}. Choose your heat."),
            _("Course {number}. How hot do you want it?"),
            _("Time for course {number}. Mild, medium or hot?"),
            timing="prompt",
            number=game.course,
        )
    elif game.phase == "review":
        yield Line(_("Check the words together."), _("Does everyone agree with the list?"), timing="prompt")
    elif game.phase == "tie_ready" and team is None:
        yield Line(_("Each team, choose who speaks."), timing="prompt")
    elif team and game.phase == "ready" and game.options.coop:
        yield your_turn(news.name(team.suggested))
    elif team and game.phase in ("ready", "tie_ready"):
        yield Line(
            _("{player}, you’re up for {team}."),
            _("Over to {team}. {player}, will you speak?"),
            _("{team} is next. Your turn to speak, {player}."),
            timing="prompt",
            nameless=_("{team} is next."),
            team=team.title,
            player=news.name(team.suggested),
        )
