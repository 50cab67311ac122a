"""A person's own mistakes, as exercises."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

from chessapp.game.game import Game
from chessapp.game.glyphs import with_glyphs
from chessapp.game.node import Node
from chessapp.game.shapes import RED
from chessapp.notation.fen import write_fen
from chessapp.notation.signs import shown
from chessapp.notation.uci import parse_uci, write_uci
from chessapp.review.notes import ReviewNote
from chessapp.review.record import Review
from chessapp.review.scale import GRAVE_FAULTS
from chessapp.review.threats import after, is_mate
from chessapp.review.wording import arrow
from chessapp.rules.colour import Colour
from chessapp.rules.moves import Move
from chessapp.rules.position import Position
from chessapp.training.excerpt import Excerpt, move_of, position_key
from chessapp.training.exercise import Exercise, Outcome, Replies, Ruling
from chessapp.training.refutation import is_nearly_as_good, refutation
from chessapp.training.themes import THEMES_BY_KEY, theme_of
from chessapp.translation import translate

_PLIES_SHOWN = 6


class BetterMove(Exercise):
    """Any move will do that is nearly as good as the best, and clearly better than the mistake."""

    def __init__(self, game: Game, mistake: Node, better: Move, note: str, task: str) -> None:
        assert mistake.parent is not None
        super().__init__(game, mistake.parent, task)
        self._played, self._better = move_of(mistake), better
        self.shapes = [arrow(self.position, self._played, RED)]
        text = translate("exercises", "The game went {move}. {note}").format(
            move=shown(mistake.san), note=shown(note)
        )
        self._solved = Ruling(Outcome.SOLVED, text.strip())

    def rule(self, position: Position, move: Move) -> Ruling:
        if move == self._played:
            return Ruling(Outcome.WRONG, translate("exercises", "That is the move from the game."))
        if move == self._better or is_mate(after(position, move)):
            return self._solved
        return Ruling(Outcome.UNSURE, to_weigh=(move, self._better, self._played))

    def conclude(self, position: Position, move: Move, replies: Replies) -> Ruling:
        if not is_nearly_as_good(move, self._better, replies):
            return refutation(position, move, self._better, replies)
        # This engine may see less than the review did, and so find every move as good as the best.
        if is_nearly_as_good(self._played, move, replies):
            words = translate("exercises", "That is not clearly better than the move from the game.")
            return Ruling(Outcome.WRONG, words)
        return self._solved

    def answer(self, position: Position) -> Move:
        return self._better


class Mistake(NamedTuple):
    """All that a card needs, so that it outlives its game. Moves are in UCI notation."""

    position: str
    lead: Excerpt
    played: str
    better: str
    mark: int
    note: str
    theme: str
    white: str
    black: str
    date: str

    def exercise(self) -> Exercise:
        """Raises a ValueError if it is not as it was stored."""
        game = self.lead.game()
        start, position = game.head, game.position
        game.tags.update(White=self.white, Black=self.black, Date=self.date)
        mistake, better = game.extend(parse_uci(position, self.played)), parse_uci(position, self.better)
        mistake.nags, mistake.comment = (self.mark,), self.note
        game.add_line_move(start, better)
        task = translate("exercises", "You played {move} here. Find a better move.")
        task = task.format(move=shown(with_glyphs(mistake.san, mistake.nags)))
        exercise = BetterMove(game, mistake, better, self.note, task)
        if (theme := THEMES_BY_KEY.get(self.theme)) is not None:
            exercise.idea = translate("exercises", "The pattern to see: {theme}.").format(theme=theme.title)
        return exercise


def mistakes_of(side: Colour, game: Game, review: Review) -> Iterator[Mistake]:
    """The mistakes and blunders for which the review knows a better move."""
    variant, tags = game.start.variant, [game.tags.get(name, "") for name in ("White", "Black", "Date")]
    for step in review.moves_by(side):
        if step.verdict not in GRAVE_FAULTS or step.verdict is None or step.node.parent is None:
            continue
        note, theme = ReviewNote(game, step.node), theme_of(step.motif)
        if (better := note.better) is not None:
            yield Mistake(
                position_key(game.position_at(step.node.parent)),
                Excerpt.leading_to(game, step.node.parent, _PLIES_SHOWN),
                write_uci(move_of(step.node), variant),
                write_uci(better, variant),
                step.verdict.nag,
                note.words,
                "" if theme is None else theme.key,
                *tags,
            )


def game_key(game: Game, review: Review) -> str:
    """The same for a copy of the game, and after its notes or its players' names change."""
    facts = [write_fen(game.start), game.tags.get("Date", ""), *(step.node.san for step in review.steps)]
    return blake2b(" ".join(facts).encode(errors="replace"), digest_size=8).hexdigest()
