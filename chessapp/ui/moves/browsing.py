"""Looking back and forth through the game."""

from functools import partial

from chessapp.game.editing import variation_start
from chessapp.models.game_model import GameModel
from chessapp.ui.common.actions import Commands


def browsing_commands(model: GameModel) -> Commands:
    return {
        "first": model.view_first,
        "previous": model.view_previous,
        "next": model.view_next,
        "last": model.view_last,
        "other_line": partial(_view_other_line, model),
    }


def _view_other_line(model: GameModel) -> None:
    """Go round the alternatives to the viewed move, or else to the start of its variation."""
    viewed = model.viewed
    branch = viewed if viewed.parent and len(viewed.parent.children) > 1 else variation_start(viewed)
    if branch is not None and branch.parent is not None:
        lines = branch.parent.children
        model.view(lines[(lines.index(branch) + 1) % len(lines)])
