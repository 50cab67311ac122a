"""Games for the tests of PGN and storage."""

from support.positions import play

from chessapp.game.game import Game
from chessapp.notation.san import write_san
from chessapp.rules.setup import starting_setup
from chessapp.rules.variants import VARIANTS

COMMENTS = [
    "good",
    "[%clk 0:05:00] [%eval -0.3]",
    '"quoted" ; 1-0 (',
    "100 % sûr 🙂",
    "one\n\ntwo",
    "word " * 40 + "end",
]


def played(moves, **tags):
    return play(Game(None, tags), moves)


def main_line(game):
    return " ".join(node.san for node in game.head.path())


def tree_of(game):
    nodes = [game.root, *game.root.descendants()]
    return [(node.ply, node.move, node.san, node.comment, node.comment_before, node.nags) for node in nodes]


def random_game(random):
    """With variations, null moves and notes, and its head at the end of the main line."""
    start = starting_setup(random.choice(VARIANTS), random.randrange(960))
    game = Game(start, {"White": 'A "B" \\ {C} ]', "Annotator": "é"})
    while game.head.ply < 60 and not game.status.is_over:
        game.play(random.choice(game.position.legal_moves()))
    for _ in range(8):
        node = random.choice([node for node in [game.root, *game.root.descendants()] if node.children])
        for step in range(random.randint(1, 4)):
            position = game.position_at(node)
            if not position.legal_moves():
                break
            passes = random.random() < 0.1 and not position.is_check()
            move = position.null_move() if passes else random.choice(position.legal_moves())
            node = node.add_child(move, write_san(position, move))
            node.comment_before = random.choice(["", "or"]) if step == 0 else ""
    for node in random.sample(game.root.descendants(), 6):
        node.comment = random.choice(COMMENTS)
        node.nags = tuple(random.sample(range(1, 140), random.randrange(3)))
    game.root.comment = random.choice(["", "opening words"])
    return game
