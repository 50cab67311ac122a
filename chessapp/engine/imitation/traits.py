"""Describes a position and each of its moves by small categories, from which people's choices are learnt.

Any change here needs the move network to be trained again.
"""

from typing import Final, final

from mypy_extensions import i64

from chessapp.engine.imitation.control import DANGERS, GRADES, Control, grade_of
from chessapp.engine.imitation.glance import Glance, threatens_mate
from chessapp.engine.search.outline import Outline
from chessapp.engine.search.square_sets import distance, only, size, whole_file
from chessapp.engine.search.walk import Walk
from chessapp.engine.weights import model_of
from chessapp.rules.moves import Castle, Move, NullMove, Promotion
from chessapp.rules.piece import Piece
from chessapp.rules.position import Position
from chessapp.rules.variants import STANDARD

_KINDS: Final = 6
_RATING_STEPS: Final = [950, 1100, 1250, 1400, 1550, 1700, 1850, 2000, 2150, 2300]
_LOSSES: Final = [1, 10, 20, 35, 50, 75, 110, 160, 240, 360, 550, 850, 5000]
_LEADS: Final = [-900, -500, -250, -100, -30, 30, 100, 250, 500, 900, 5000]
_CHANGES: Final = [-200, -130, -90, -65, -45, -30, -15, 0, 20, 50, 100, 250, 500, 5000]
_EXCHANGES: Final = [-700, -350, -150, -50, 50, 150, 250, 450, 700]


@final
class Traits:
    """Numbers the categories of one question after those of the last."""

    def __init__(self, first: i64) -> None:
        self.numbers: Final[list[int]] = []
        self.end: i64 = first

    def add(self, value: i64, count: i64) -> None:
        """The value is brought into the range below `count`."""
        self.numbers.append(self.end + max(0, min(value, count - 1)))
        self.end += count

    def add_pair(self, first: i64, first_count: i64, second: i64, second_count: i64) -> None:
        self.add(first * second_count + max(0, min(second, second_count - 1)), first_count * second_count)

    def add_step(self, value: i64, steps: list[int]) -> None:
        self.add(sum(value >= step for step in steps), len(steps) + 1)

    def add_flags(self, first: bool, second: bool, third: bool) -> None:
        self.add(4 * int(first) + 2 * int(second) + int(third), 8)


@final
class Scene:
    """The position at the root of a walk, as the side to move sees it."""

    def __init__(self, walk: Walk, moves: list[Move]) -> None:
        position, root = walk.position, walk.frames[0]
        self._walk: Final = walk
        self._kinds: Final = _kinds_of(position)
        self._flip: i64 = 56 * position.turn.index
        self._outline: Final = root.outline
        occupied = root.outline.own | root.outline.enemy
        own = Control(walk.tactics, position.board, root.outline.own, occupied)
        enemy = Control(walk.tactics, position.board, root.outline.enemy, occupied)
        self._own: Final = own
        self._enemy: Final = enemy
        self._endangered: i64 = own.endangered(enemy)
        self._prey: i64 = enemy.endangered(own)
        self._at_stake: i64 = own.highest_grade(self._endangered)
        self._on_offer: i64 = enemy.highest_grade(self._prey)
        self._last: Final = _move_before(position, 1)
        self._own_last: Final = _move_before(position, 2)
        glances = [Glance(walk, move) for move in moves]
        self.glances: Final = glances
        self._best: i64 = max([glance.score for glance in glances])
        walk.estimate(root, 0, None)

    def traits(self, rating: int) -> Traits:
        """Those that all the moves share."""
        walk, traits, last = self._walk, Traits(2 * _KINDS * 64), self._last
        for square, piece in enumerate(walk.position.board.squares):
            if piece is not None:
                side = 0 if piece.colour is walk.position.turn else _KINDS
                traits.numbers.append((side + self._kinds[piece]) * 64 + (square ^ self._flip))
        for step in _RATING_STEPS:
            traits.add(int(rating >= step), 2)
        traits.add(size(self._outline.own | self._outline.enemy) // 3, 11)
        traits.add_step(self._best, _LEADS)
        traits.add_step(self._best - walk.frames[0].estimate, _CHANGES)
        captured = last is not None and last.captured is not None
        traits.add_flags(walk.frames[0].in_check, captured, threatens_mate(walk, 0))
        traits.add(0 if last is None else 1 + self._place(last.placed, last.target), 1 + _KINDS * 64)
        return traits

    def traits_of(self, glance: Glance, first: i64) -> Traits:
        traits = Traits(first)
        self._add_geometry(traits, glance.move)
        self._add_outcome(traits, glance)
        self._add_recent_moves(traits, glance.move)
        self._add_threats(traits, glance.move)
        return traits

    def _add_geometry(self, traits: Traits, move: Move) -> None:
        kind: i64 = self._kinds[move.piece]
        outline, origin, target = self._outline, i64(move.origin), i64(move.target)
        traits.add(self._place(move.piece, origin), _KINDS * 64)
        traits.add(self._place(move.piece, target), _KINDS * 64)
        rise = ((target ^ self._flip) >> 3) - ((origin ^ self._flip) >> 3)
        traits.add_pair(kind, _KINDS, (rise + 7) * 8 + abs((target & 7) - (origin & 7)), 15 * 8)
        nearness = distance(target, outline.enemy_king)
        traits.add_pair(kind, _KINDS, nearness * 8 + distance(origin, outline.enemy_king), 64)
        traits.add_pair(kind, _KINDS, distance(target, outline.own_king), 8)
        pawns = outline.pawns & whole_file(target) & ~only(origin)
        blockers = 2 * int(pawns & outline.own != 0) + int(pawns & outline.enemy != 0)
        traits.add_pair(kind, _KINDS, blockers, 4)
        special = (
            2 + self._kinds[move.placed] if isinstance(move, Promotion) else int(isinstance(move, Castle))
        )
        traits.add(special, 2 + _KINDS)

    def _add_outcome(self, traits: Traits, glance: Glance) -> None:
        walk, move = self._walk, glance.move
        kind: i64 = self._kinds[move.piece]
        traits.add_pair(kind, _KINDS, 2 * grade_of(walk.tactics, move.captured) + int(glance.gives_check), 12)
        exchange: i64 = 0
        for threshold in _EXCHANGES:
            if not walk.tactics.wins_at_least(walk.position.board, self._outline, move, threshold):
                break
            exchange += 1
        traits.add_pair(int(move.captured is None), 2, exchange, len(_EXCHANGES) + 1)
        traits.add_step(self._best - glance.score, _LOSSES)
        traits.add_step(glance.looks - walk.frames[0].estimate, _CHANGES)
        traits.add_step(glance.looks - glance.score, _LOSSES)
        traits.add(sum(other.score > glance.score for other in self.glances), 12)
        traits.add_flags(glance.ends_game, glance.gives_check, glance.repeats)
        traits.add_flags(glance.allows_mate, glance.threatens_mate, move.captured is None)

    def _add_recent_moves(self, traits: Traits, move: Move) -> None:
        tactics, last, own_last = self._walk.tactics, self._last, self._own_last
        occupied = self._outline.own | self._outline.enemy
        if last is None:
            traits.add(16, 17)
            traits.add_flags(False, False, False)
        else:
            traits.add(2 * distance(move.target, last.target) + int(last.captured is None), 17)
            hit = tactics.attacks(last.placed, last.target, occupied)
            hits = tactics.attacks(move.placed, move.target, occupied) & only(last.target) != 0
            traits.add_flags(hit & only(move.origin) != 0, hit & only(move.target) != 0, hits)
        if own_last is None:
            traits.add(16, 17)
            traits.add_flags(False, False, False)
        else:
            traits.add(2 * distance(move.origin, own_last.target) + int(move.captured is None), 17)
            prepared = tactics.attacks(own_last.placed, own_last.target, occupied) & only(move.target) != 0
            traits.add_flags(move.target == own_last.origin, move.piece is own_last.piece, prepared)

    def _add_threats(self, traits: Traits, move: Move) -> None:
        tactics, position = self._walk.tactics, self._walk.position
        kind: i64 = self._kinds[move.piece]
        reach_before = tactics.attacks(move.piece, move.origin, self._outline.own | self._outline.enemy)
        danger_before = self._own.danger_on(move.origin, move.piece, self._enemy)
        position.push(move)
        after = Outline()
        after.follow(self._outline, move)
        occupied = after.own | after.enemy
        own = Control(tactics, position.board, after.enemy, occupied)
        enemy = Control(tactics, position.board, after.own, occupied)
        reach = tactics.attacks(move.placed, move.target, occupied)
        danger = own.danger_on(move.target, move.placed, enemy)
        endangered, prey = own.endangered(enemy), enemy.endangered(own)
        traits.add_pair(kind, _KINDS, danger_before * DANGERS + danger, DANGERS * DANGERS)
        traits.add_pair(self._at_stake, GRADES, own.highest_grade(endangered), GRADES)
        traits.add(own.highest_grade(endangered & ~self._endangered & ~only(move.target)), GRADES)
        traits.add_pair(self._on_offer, GRADES, grade_of(tactics, move.captured), GRADES)
        traits.add_pair(enemy.highest_grade(prey & ~self._prey), GRADES, danger, DANGERS)
        traits.add_pair(kind, _KINDS, enemy.highest_grade(reach), GRADES)
        traits.add_pair(own.highest_grade(reach & self._endangered), GRADES, size(reach & prey), 3)
        # What it would attack but for the first piece in the way: a pin or a skewer.
        behind = tactics.attacks(move.placed, move.target, occupied & ~(reach & after.own)) & ~reach
        traits.add_pair(kind, _KINDS, enemy.highest_grade(behind), GRADES)
        around_king = tactics.attacks(position.board.piece_set.kings[0], after.own_king, occupied)
        traits.add_pair(kind, _KINDS, size(reach & around_king), 4)
        traits.add(size(around_king & ~own.attacked & ~after.own), 9)
        traits.add_pair(kind, _KINDS, (size(reach) - size(reach_before) + 9) // 2, 10)
        traits.add((size(own.attacked) - size(self._own.attacked) + 9) // 2, 10)
        traits.add_flags(
            self._own.attacked & only(move.origin) != 0,
            own.attacked & only(move.target) != 0,
            reach & self._enemy.attacked & after.enemy != 0,
        )
        position.pop()

    def _place(self, piece: Piece, square: i64) -> i64:
        return self._kinds[piece] * 64 + (square ^ self._flip)


def _kinds_of(position: Position) -> dict[Piece, int]:
    """A new kind of piece is taken for the usual one that is most like it."""
    kinds = position.variant.kinds
    if kinds not in _known_kinds:
        pieces = position.board.piece_set.by_symbol.values()
        _known_kinds[kinds] = {piece: STANDARD.kinds.index(model_of(piece)) for piece in pieces}
    return _known_kinds[kinds]


_known_kinds: Final[dict[tuple[type[Piece], ...], dict[Piece, int]]] = {}


def _move_before(position: Position, plies: int) -> Move | None:
    move = position.history[-plies].move if len(position.history) >= plies else None
    return None if isinstance(move, NullMove) else move
