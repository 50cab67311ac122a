"""Where a person's games leave their repertoires."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.insights.figures import FEWEST_GAMES, Advice, Bar, Figure, Lead
from chessapp.notation.signs import number_text, shown
from chessapp.notation.uci import write_uci
from chessapp.review.threats import after
from chessapp.rules.colour import WHITE, Colour
from chessapp.rules.position import Position
from chessapp.storage.catalogue.found import Found
from chessapp.storage.progress.repertoire_deck import Repertoire
from chessapp.training.excerpt import move_of, position_key
from chessapp.translation import translate

_MOST_BARS, _FEWEST_CASES, _DEEPEST_PLY = 6, 3, 60


class Known(NamedTuple):
    """The moves of a position, in UCI notation, and a repertoire that has it."""

    moves: set[str]
    repertoire: Repertoire


class _Departure(NamedTuple):
    position: str
    move: str
    forgotten: Repertoire | None
    """None if it was the opponent who left."""


class Departures:
    def __init__(self, known: Mapping[Colour, Mapping[str, Known]]) -> None:
        self._known, self._games_seen = known, 0
        self._games = defaultdict[_Departure, dict[int, int]](dict)
        """The ply at which each game left."""
        self._labels: dict[_Departure, str] = {}

    def add(self, game_id: int, game: Game, side: Colour) -> None:
        """The last departure counts, since another move order may lead back."""
        known, position = self._known[side], Position(game.start)
        departure: tuple[_Departure, str, int] | None = None
        is_inside, has_been_inside, before = side is not position.turn, False, ""
        for ply, node in enumerate(game.head.path()[:_DEEPEST_PLY], 1):
            key, move = position_key(position), move_of(node)
            played = number_text(position.fullmove_number, position.turn is WHITE) + node.san
            label = f"{before} {node.san if before and position.turn is not WHITE else played}".strip()
            if position.turn is side:
                if key in known:
                    is_inside, has_been_inside = write_uci(move, position.variant) in known[key].moves, True
                    left = _Departure(key, node.san, known[key].repertoire)
                    departure = None if is_inside else (left, label, ply)
            elif is_inside and position_key(after(position, move)) not in known:
                is_inside = False
                if any(position_key(after(position, other)) in known for other in position.legal_moves()):
                    departure, has_been_inside = (_Departure(key, node.san, None), label, ply), True
            position.push(move)
            before = played
        self._games_seen += has_been_inside
        if departure is not None:
            left, label, ply = departure
            self._games[left][game_id] = ply
            self._labels.setdefault(left, label)

    def figure(self) -> Figure:
        """Its parts are the games that the person left, and those that the opponent left."""
        commonest = sorted(self._games, key=lambda each: -len(self._games[each]))[:_MOST_BARS]
        bars, advice = [], None
        for each in commonest:
            games, label = self._games[each], shown(self._labels[each])
            share, lead = len(games) / len(self._games[commonest[0]]), Lead(Found(label, list(games), games))
            bars.append(Bar(label, (share, 0) if each.forgotten else (0, share), "", len(games), lead))
            if advice is None and self._games_seen >= FEWEST_GAMES and len(games) >= _FEWEST_CASES:
                text = (
                    translate(
                        "insights",
                        "Drill your repertoire: you left it with {moves} in {count} recent games.",
                        None,
                        len(games),
                    )
                    if each.forgotten
                    else translate(
                        "insights",
                        "Prepare for {moves}: your repertoire lacked it in {count} recent games.",
                        None,
                        len(games),
                    )
                )
                advice = Advice(text.format(moves=label), lead._replace(drill=each.forgotten))
        return Figure(self._games_seen, bars, advice)
