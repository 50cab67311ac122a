"""The map of the stages."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import Signal

from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.piece import Piece
from chessapp.rules.variants import STANDARD
from chessapp.training.lessons.course import MOST_STARS, Stage
from chessapp.translation import translate
from chessapp.ui.common.widgets import SingleClickButton, emphasise, named, plain_label
from chessapp.ui.solving.choice_screen import ChoiceScreen
from chessapp.ui.solving.tiles import Tile

_NARROWEST_TILE = 26


class MapPage(ChoiceScreen):
    """Signals:
    stage_chosen(int): its number, from 0.
    game_chosen
    """

    stage_chosen = Signal(int)
    game_chosen = Signal()

    def __init__(self) -> None:
        super().__init__(self.tr("Learn chess"))
        self.tiles: list[Tile] = []
        self._stages: list[Stage] = []
        self.total, self.carry_on = plain_label(quiet=True), named(SingleClickButton(), "carry_on")
        self.carry_on.setProperty("primary", True)
        emphasise(self.carry_on, 1.3)
        self.setFocusProxy(self.carry_on)
        self.title_row.addWidget(self.total)
        self.title_row.addSpacing(12)
        self.title_row.addWidget(self.carry_on)

    def add_stages(self, stages: Sequence[Stage], ends_with_game: bool = False) -> None:
        grid = None
        for chapter, members in groupby(stages, lambda stage: stage.chapter):
            first = len(self.tiles)
            for stage in members:
                self.tiles.append(tile := Tile(f"stage_{len(self.tiles) + 1}", stage.title, piece_of(stage)))
                self._stages.append(stage)
                tile.clicked.connect(self._on_clicked)
            grid = self.add_section(chapter or self.tr("More lessons"), _NARROWEST_TILE)
            grid.set_tiles(self.tiles[first:])
        if ends_with_game and grid is not None:
            game = Tile("first_game", self.tr("Play a whole game"), "computer")
            game.show_detail(self.tr("A gentle opponent"))
            game.clicked.connect(self.game_chosen)
            grid.set_tiles([*grid.tiles, game])

    def show_progress(self, stars: Mapping[str, int], current: int | None) -> None:
        """`current` is the stage to carry on with. There is none when all are done."""
        total = most = 0
        for number, (tile, stage) in enumerate(zip(self.tiles, self._stages, strict=True)):
            earned = [stars[lesson.key] for lesson in stage.lessons if lesson.key in stars]
            total, most = total + sum(earned), most + MOST_STARS * len(stage.lessons)
            tile.is_current = number == current
            if 0 < len(earned) < len(stage.lessons):
                tile.show_detail(
                    translate("learn", "{done} of {count} done").format(
                        done=len(earned), count=len(stage.lessons)
                    )
                )
            else:
                tile.show_stars(round(sum(earned) / len(stage.lessons)))
        self.total.setText(translate("learn", "{earned} of {count} stars", None, most).format(earned=total))
        if current is None:
            self.carry_on.setText(self.tr("Play a Whole Game"))
        else:
            text = translate("learn", "Carry On: {stage}") if total else translate("learn", "Begin: {stage}")
            self.carry_on.setText(text.format(stage=self._stages[current].title[:40]).replace("&", "&&"))

    def _on_clicked(self) -> None:
        self.stage_chosen.emit(next(n for n, tile in enumerate(self.tiles) if tile is self.sender()))


def piece_of(stage: Stage) -> Piece:
    pieces, colour = STANDARD.piece_set, WHITE if stage.icon.isupper() else BLACK
    named_pieces = (piece for piece in pieces.sides[colour.index] if piece.letter == stage.icon.upper())
    return next(named_pieces, pieces.pawns[WHITE.index])
