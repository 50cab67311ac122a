from random import Random

import pytest
from support.pgn_games import played, random_game

from chessapp.game.editing import Deletion, promote, variation_start
from chessapp.models.game_model import GameModel
from chessapp.models.history_model import HistoryModel
from chessapp.models.history_rows import LONGEST_ROW, NoteRow, RowBuilder
from chessapp.pgn.reader import read_games

COMMENTS = ["", "good", "[%clk 0:01:00]", "A long one. " * 200]


class RandomEditor:
    """Each edit returns the nodes that it touched, and no others."""

    def __init__(self, model: GameModel, source: Random) -> None:
        self.model, self.game, self.source = model, model.game, source
        self.deletions: list[Deletion] = []

    def step(self) -> None:
        if self.source.random() < 0.3:
            self.source.choice([self.play, self.explore, self.undo, self.redo])()
            return
        kinds = [self.add, self.add, self.delete, self.restore, self.promote, self.comment, self.glyph]
        edits = self.source.choices(kinds, k=self.source.choice([1, 1, 1, 4]))
        touched = [node for edit in edits for node in edit(self.any_node())]
        self.model.announce_edit(None if self.source.random() < 0.03 else touched)

    def any_node(self):
        return self.source.choice([self.game.root, *self.game.root.descendants()])

    def any_move(self, node):
        return self.source.choice(self.game.position_at(node).legal_moves() or [None])

    def play(self) -> None:
        if not self.game.status.is_over:
            known = [child.move for child in self.game.head.children if child.san != "--"]
            move = self.source.choice([*known, self.any_move(self.game.head)])
            self.model.play(move, clock=self.source.choice([None, "0:00:09"]))

    def explore(self) -> None:
        self.model.view(self.model.nearest_visible(self.source.choice([self.any_node(), self.game.head])))
        if self.game.can_undo and (move := self.any_move(self.model.viewed)):
            self.model.explore(move)

    def undo(self) -> None:
        self.model.undo(min(self.source.randint(1, 3), len(self.game.moves())))

    def redo(self) -> None:
        if self.game.can_redo:
            self.model.redo(self.source.randint(1, 3))

    def add(self, node):
        if move := self.any_move(node):
            self.game.add_line_move(node, move)
        return [node]

    def delete(self, node):
        if node.parent is None or len(node.descendants()) > 20:
            return []
        self.deletions.append(Deletion(self.game, node))
        self.deletions[-1].execute()
        return [node.parent]

    def restore(self, _node):
        if not self.deletions:
            return []
        deletion = self.deletions.pop()
        deletion.undo()
        return [deletion.parent]

    def promote(self, node):
        start = variation_start(node)
        promote(self.game, node)
        return [] if start is None else [start.parent]

    def comment(self, node):
        setattr(node, self.source.choice(["comment", "comment_before"]), self.source.choice(COMMENTS))
        return [node]

    def glyph(self, node):
        node.nags = tuple(self.source.sample(range(1, 20), self.source.randrange(3)))
        return [node]


def rows_of(game) -> HistoryModel:
    model = GameModel()
    rows = HistoryModel(model, model)
    rows.game_model = model
    model.load(game)
    return rows


@pytest.mark.parametrize("seed", range(6))
def test_rows_updated_edit_by_edit_equal_rows_built_afresh(qapp, qtmodeltester, seed):
    source = Random(seed)
    rows = rows_of(random_game(source))
    editor = RandomEditor(rows.game_model, source)
    if seed == 0:
        # It reads every cell after every change, which is slow.
        qtmodeltester.check(rows)
    for _ in range(60 if seed == 0 else 300):
        editor.step()
        assert rows.rows == RowBuilder(editor.game).rows()
        node = editor.any_node()
        is_shown = any(phrase.node is node and phrase.is_move for row in rows.rows for phrase in row.phrases)
        index = rows.index_of(node)
        assert index.isValid() == is_shown
        assert not is_shown or node in [phrase.node for phrase in rows.phrases(index)]


def test_an_edit_leaves_the_rows_of_other_lines_alone(qapp):
    text = "1. e4 (1. d4 d5 (1... Nf6) (1... f5) 2. c4) (1. c4) 1... e5 2. Nf3 {Usual} *"
    rows = rows_of(next(read_games(text)).game)
    model, before = rows.game_model, rows.rows
    model.set_comment(model.game.root.children[1].children[2], "Dutch")
    kept = [row.phrases[0].text for row in rows.rows if any(row is old for old in before)]
    assert kept == ["1…Nf6", "1.c4", "Nf3", "Usual"]


def test_variations_may_nest_deeper_than_python_recurses():
    game = played("e4")
    node, move = game.root, game.head.move
    for _ in range(1100):
        node.add_child(move, "e4")
        node = node.add_child(move, "e4")
    assert RowBuilder(game).rows()[-1].depth == 1100


@pytest.mark.parametrize("unit", ["word ", "One sentence. ", "字", "x" + " " * 5000], ids=len)
@pytest.mark.parametrize("in_variation", [False, True])
def test_a_huge_comment_runs_on_in_short_rows_and_loses_nothing(unit, in_variation):
    game = next(read_games("1. e4 (1. d4 d5) *")).game
    node = game.root.children[in_variation]
    node.comment = unit * (500_000 // len(unit))
    notes = [row for row in RowBuilder(game).rows() if isinstance(row, NoteRow)]
    pieces = [phrase.text for row in notes for phrase in row.phrases if not phrase.is_move]
    assert (" " if " " in unit else "").join(pieces).split() == node.comment.split()
    assert max(sum(len(phrase.text) for phrase in row.phrases) for row in notes) <= LONGEST_ROW
