"""The squares and their coordinates."""

from collections.abc import Iterator

from PySide6.QtGui import QColor

from chessapp.rules.squares import Square, is_light, square_name
from chessapp.ui.board.geometry import BOARD, SQUARE
from chessapp.ui.board.layer import BoardStyle, Depth
from chessapp.ui.board.sheet import Sheet, rectangle


class SquaresLayer(Sheet):
    def __init__(self, style: BoardStyle) -> None:
        super().__init__(style, Depth.SQUARES)
        self.setCacheMode(Sheet.CacheMode.DeviceCoordinateCache)

    def elements(self) -> Iterator[str]:
        geometry, theme = self.style.geometry, self.style.theme
        yield rectangle(BOARD, f'fill="{theme.light}"')
        for square in range(64):
            if not is_light(square):
                yield rectangle(geometry.rect(square), f'fill="{theme.dark}"')
        yield '<g font-size="15px" font-weight="bold">'
        for step in range(8):
            on_left, at_bottom = geometry.square_in(0, step), geometry.square_in(step, 7)
            yield self._coordinate(on_left, 1, f'x="3" y="{step * SQUARE + 15}"')
            yield self._coordinate(at_bottom, 0, f'x="{(step + 1) * SQUARE - 3}" y="795" text-anchor="end"')
        yield "</g>"

    def _coordinate(self, square: Square, part: int, place: str) -> str:
        theme = self.style.theme
        colour = QColor(theme.dark).darker(125).name() if is_light(square) else theme.light
        return f'<text {place} fill="{colour}">{square_name(square)[part]}</text>'
