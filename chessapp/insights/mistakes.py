"""When a person goes wrong: in which phase, by which tactic, and with how much time left."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from statistics import fmean

from chessapp.insights.figures import FEWEST_GAMES, Advice, Bar, Figure, Lead
from chessapp.insights.judged_game import JudgedGame, JudgedMove, Phase
from chessapp.review.accuracy import game_accuracy
from chessapp.review.scale import GRAVE_FAULTS, Verdict
from chessapp.storage.catalogue.found import Found
from chessapp.training.themes import Theme, theme_of
from chessapp.translation import QT_TRANSLATE_NOOP, translate

_MOST_BARS, _FEWEST_CASES = 6, 5
_CLEAR_GAP = 5
"""In points of accuracy."""
_SECONDS = (30, 60, 180, 600)
_CLOCKS = (
    QT_TRANSLATE_NOOP("insights", "Under 30 seconds"),
    QT_TRANSLATE_NOOP("insights", "30 to 60 seconds"),
    QT_TRANSLATE_NOOP("insights", "1 to 3 minutes"),
    QT_TRANSLATE_NOOP("insights", "3 to 10 minutes"),
    QT_TRANSLATE_NOOP("insights", "Over 10 minutes"),
)


def phase_figure(games: Sequence[JudgedGame]) -> Figure:
    accuracies = defaultdict[Phase, dict[int, float]](dict)
    for game in games:
        for phase in Phase:
            if moves := [move for move in game.moves if move.phase is phase]:
                losses, weights = [move.step.loss or 0 for move in moves], [move.weight for move in moves]
                accuracies[phase][game.id] = game_accuracy(losses, weights)
    means = {phase: fmean(accuracies[phase].values()) for phase in Phase if accuracies[phase]}
    leads = {
        phase: _lead(
            translate("insights", "{phase} mistakes").format(phase=phase.title), games, partial(_is_in, phase)
        )
        for phase in means
    }
    bars = [
        Bar(phase.title, (mean / 100,), f"{mean:.0f}%", len(accuracies[phase]), leads[phase])
        for phase, mean in means.items()
    ]
    known = sorted(
        (phase for phase in means if len(accuracies[phase]) >= FEWEST_GAMES), key=means.__getitem__
    )
    if len(known) < 2 or means[known[1]] - means[known[0]] < _CLEAR_GAP:
        return Figure(len(games), bars)
    text = translate(
        "insights", "Work on {phase}: your accuracy there is {low:.0f}%, and {high:.0f}% in {other}."
    )
    weakest, other = known[:2]
    words = text.format(phase=weakest.noun, low=means[weakest], high=means[other], other=other.noun)
    return Figure(len(games), bars, Advice(words, leads[weakest]))


def tactic_figure(games: Sequence[JudgedGame]) -> Figure:
    """Its parts are the tactics that were missed, and those that were allowed."""
    reviewed = [game for game in games if game.is_reviewed]
    cases = defaultdict[Theme, list[tuple[int, bool]]](list)
    for game in reviewed:
        for step, *_ in game.moves:
            if step.verdict in GRAVE_FAULTS and (theme := theme_of(step.motif)) is not None:
                cases[theme].append((game.id, step.is_missed))
    commonest = sorted(cases, key=lambda theme: (-len(cases[theme]), theme.key))[:_MOST_BARS]
    bars, advice = [], None
    for theme in commonest:
        count, most = len(cases[theme]), len(cases[commonest[0]])
        missed = sum(is_missed for _, is_missed in cases[theme])
        ids = list(dict.fromkeys(game for game, _ in cases[theme]))
        lead, allowed = Lead(Found(theme.title, ids), theme), count - missed
        bars.append(
            Bar(theme.title, (missed / most, allowed / most), f"{missed} + {allowed}", len(ids), lead)
        )
        if advice is None and len(reviewed) >= FEWEST_GAMES and count >= _FEWEST_CASES:
            advice = Advice(_tactic_advice(theme, missed, allowed, len(reviewed)), lead)
    return Figure(len(reviewed), bars, advice)


def _tactic_advice(theme: Theme, missed: int, allowed: int, games: int) -> str:
    if missed > allowed:
        text = translate("insights", "Practise {themes}: you missed {times} in {count:,} games.", None, games)
    else:
        text = translate(
            "insights", "Watch out for {themes}: you allowed {times} in {count:,} games.", None, games
        )
    return text.format(themes=theme.plural, times=max(missed, allowed))


def clock_figure(games: Sequence[JudgedGame]) -> Figure:
    """The share of moves that are blunders."""
    moves, blunders = Counter[int](), Counter[int]()
    seen = defaultdict[int, set[int]](set)
    for game in games:
        for step, *_ in game.moves:
            if step.time is not None:
                band = bisect_right(_SECONDS, step.time.available)
                moves[band] += 1
                blunders[band] += step.verdict is Verdict.BLUNDER
                seen[band].add(game.id)
    rates = {band: blunders[band] / moves[band] for band in sorted(moves, reverse=True)}
    bars = []
    for band, rate in rates.items():
        label, share = translate("insights", _CLOCKS[band]), rate / (max(rates.values()) or 1)
        title = translate("insights", "Blunders: {time}").format(time=label)
        lead = _lead(title, games, partial(_is_blunder_in, [band]))
        bars.append(Bar(label, (share,), f"{rate:.1%}", len(seen[band]), lead))
    advice = _clock_advice(moves, blunders, games) if len(seen[0] | seen[1]) >= FEWEST_GAMES else None
    return Figure(len(set[int]().union(*seen.values())), bars, advice)


def _clock_advice(moves: Counter[int], blunders: Counter[int], games: Sequence[JudgedGame]) -> Advice | None:
    hurried, cases = moves[0] + moves[1], blunders[0] + blunders[1]
    if cases < _FEWEST_CASES or hurried == moves.total():
        return None
    usual = (blunders.total() - cases) / (moves.total() - hurried)
    # Half as many again, and two standard deviations more, than the calm moves would lead one to expect.
    if cases < max(1.5 * usual * hurried, usual * hurried + 2 * sqrt(usual * hurried)):
        return None
    text = translate(
        "insights",
        "Watch the clock: in the last minute you blunder on {rate:.0%} of moves, and {usual:.0%} before.",
    )
    lead = _lead(translate("insights", "Blunders in the last minute"), games, partial(_is_blunder_in, [0, 1]))
    return Advice(text.format(rate=cases / hurried, usual=usual), lead)


def _lead(title: str, games: Sequence[JudgedGame], is_meant: Callable[[JudgedMove], bool]) -> Lead:
    """To the games that have such a move, each at its worst one."""
    plies = {
        game.id: max(moves, key=lambda move: move.step.loss or 0).ply
        for game in games
        if (moves := list(filter(is_meant, game.moves)))
    }
    return Lead(Found(title, list(plies), plies))


def _is_in(phase: Phase, move: JudgedMove) -> bool:
    return move.phase is phase and move.step.verdict in GRAVE_FAULTS


def _is_blunder_in(bands: list[int], move: JudgedMove) -> bool:
    time, is_blunder = move.step.time, move.step.verdict is Verdict.BLUNDER
    return is_blunder and time is not None and bisect_right(_SECONDS, time.available) in bands
