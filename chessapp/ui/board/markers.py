"""What is marked under the pieces. Each marker has a shape of its own, so none relies on colour alone."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from chessapp.rules.squares import NO_SQUARE, Square
from chessapp.ui.board.layer import BoardStyle, Depth
from chessapp.ui.board.sheet import Sheet, painted, rectangle

# A square without a disc that is a little wider than it.
_CORNERS = (
    "M0 0H24.8A56 56 0 0 0 0 24.8Z M100 0V24.8A56 56 0 0 0 75.2 0Z "
    "M100 100H75.2A56 56 0 0 0 100 75.2Z M0 100V75.2A56 56 0 0 0 24.8 100Z"
)


class MarkersLayer(Sheet):
    """Set the attributes, then call `update`."""

    def __init__(self, style: BoardStyle) -> None:
        super().__init__(style, Depth.MARKERS)
        self.last_move: Collection[Square] = ()
        self.premove: Collection[Square] = ()
        self.checked_king = NO_SQUARE
        self.selected = NO_SQUARE
        self.quiet_targets: Collection[Square] = ()
        self.capture_targets: Collection[Square] = ()
        self.hovered = NO_SQUARE
        self.premoving = False

    def elements(self) -> Iterator[str]:
        theme, rect = self.style.theme, self.style.geometry.rect
        marker = QColor(theme.premove if self.premoving else theme.marker)
        for square in self.last_move:
            yield _tint(rect(square), QColor(theme.last_move), dashes="none")
        for square in self.premove:
            yield _tint(rect(square), QColor(theme.premove), dashes="12.5 2.5")
        if self.selected != NO_SQUARE:
            yield rectangle(rect(self.selected), painted("fill", marker, 0.75))
        if self.checked_king != NO_SQUARE:
            yield _glow(rect(self.checked_king), theme.danger)
        fill = painted("fill", marker)
        for square in (*self.quiet_targets, *self.capture_targets):
            area = rect(square)
            if square == self.hovered:
                yield rectangle(area, painted("fill", marker, 0.55))
            elif square in self.quiet_targets:
                yield f'<circle cx="{area.center().x():g}" cy="{area.center().y():g}" r="14" {fill}/>'
            else:
                yield f'<path transform="translate({area.x():g} {area.y():g})" d="{_CORNERS}" {fill}/>'


def _tint(area: QRectF, colour: QColor, dashes: str) -> str:
    border = f'{painted("stroke", colour.darker(170))} stroke-width="2.5" stroke-dasharray="{dashes}"'
    inside = area.adjusted(1.25, 1.25, -1.25, -1.25)
    return rectangle(area, painted("fill", colour)) + rectangle(inside, f'fill="none" {border}')


def _glow(area: QRectF, colour: str) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.45, 0.9), (1, 0))
    )
    gradient = f'<defs><radialGradient id="check" cx="0.5" cy="0.5" r="0.62">{stops}</radialGradient></defs>'
    return gradient + rectangle(area, 'fill="url(#check)"')
