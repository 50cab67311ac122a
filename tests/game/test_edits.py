from random import Random

import pytest
from support.pgn_games import main_line, played, random_game
from support.scripted_review import game_of

from chessapp.game import edits
from chessapp.game.editing import promote
from chessapp.game.replacing import ReplaceMove
from chessapp.notation.san import parse_san
from chessapp.pgn.writer import write_game
from chessapp.review.record import erase_review_from
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.refusals import RefusalError
from chessapp.rules.status import Reason, Status
from chessapp.storage.game_record import to_record


def node_named(game, san):
    return next(node for node in game.root.descendants() if node.san == san)


def random_edit(game, random):
    node = random.choice(
        [game.head, game.root, *random.sample(game.root.descendants() * 4, 4 * game.can_undo)]
    )
    position, line = game.position_at(node), []
    while position.legal_moves() and len(line) < random.randint(1, 3):
        line.append(random.choice(position.legal_moves()))
        position.push(line[-1])
    ending = random.choice([None, Status(Reason.RESIGNATION, BLACK)])
    choices = [
        edits.AddMoves(game, node, line, as_variation=random.random() < 0.3),
        edits.SetNotes(game, node, edits.Notes(str(random.random()), "", (1,)), ""),
        edits.Promote(game, node),
        edits.SetDetails(game, node, {"Round": str(random.random())}, ending),
        edits.Rewrite(game, node, lambda game: game.head.children.clear() or game.tags.clear(), ""),
    ]
    if node.move:
        other = random.choice(game.position_at(node.parent).legal_moves())
        choices += [edits.DeleteMoves(game, node), ReplaceMove(game, node, other, erase_review_from)]
    return random.choice(choices)


@pytest.mark.parametrize("seed", range(20))
def test_any_series_of_edits_is_undone_and_redone_step_by_step(seed):
    random = Random(seed)
    game, done, records = random_game(random), [], []
    for _ in range(25):
        edit, before = random_edit(game, random), to_record(game)
        try:
            edit.execute()
        except RefusalError:
            assert to_record(game) == before
        else:
            done.append(edit)
            records.append((before, to_record(game)))
    assert len({after for _, after in records}) > 5
    for edit, (before, _) in zip(reversed(done), reversed(records), strict=True):
        edit.undo()
        assert to_record(game) == before
    for edit, (_, after) in zip(done, records, strict=True):
        edit.redo()
        assert to_record(game) == after


def test_a_line_with_an_illegal_move_leaves_nothing_behind():
    game = played("e4")
    before, reply = to_record(game), parse_san(game.position, "e5")
    with pytest.raises(RefusalError):
        edits.AddMoves(game, game.head, [reply, reply]).execute()
    assert to_record(game) == before


def test_a_move_that_is_there_already_changes_nothing():
    game = played("e4 e5")
    edit = edits.AddMoves(game, game.root, [game.root.children[0].move])
    edit.execute()
    assert (edit.changed_something, edit.outcome.san) == (False, "e4")


REPEATED = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 (4... g6)"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 (3... g6) 4. Qxf7# 1-0", "*"),
        ('[FEN "7k/6p1/8/8/8/8/8/K7 b"] 1... Kg8 (1... g6) 2. Kb1 1-0', "1-0"),
        ('[FEN "8/6p1/7P/8/8/8/2k5/K7 b"] 1... gxh6 (1... g6) 2. Ka2 1/2-1/2', "1/2-1/2"),
        ('[FEN "8/6p1/7K/8/8/8/2k5/8 w"] 1. Kxg7 (1. Kh7 g6) 1/2-1/2', "*"),
        (f"{REPEATED} 1/2-1/2", "*"),
        (f"{REPEATED} 0-1", "0-1"),
        ('[Termination "time forfeit"] 1. e4 e5 (1... g6) 1-0', "1-0"),
    ],
)
def test_promoting_takes_a_result_along_only_if_it_did_not_come_from_the_position(text, result):
    game = game_of(text)
    before, old_head = write_game(game), game.head
    promote(game, node_named(game, "g6"))
    assert (game.head.san, game.status.result) == ("g6", result)
    promote(game, old_head)
    assert write_game(game) == before


def test_a_promoted_mate_decides_the_game_and_the_resignation_returns_with_its_line():
    game = game_of("1. f3 e5 2. g4 d6 (2... Qh4#) *")
    game.resign(BLACK)
    promote(game, node_named(game, "Qh4#"))
    assert game.status == Status(Reason.CHECKMATE, BLACK)
    promote(game, node_named(game, "d6"))
    assert (main_line(game), game.status) == ("f3 e5 g4 d6", Status(Reason.RESIGNATION, WHITE))
