"""The explorer's list: the moves that were played, and then some of the games."""

from PySide6.QtCore import QEvent, QLocale, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from chessapp.game.results import printed_result
from chessapp.models.game_list import Index
from chessapp.models.score_words import count_of_games
from chessapp.notation.signs import shown
from chessapp.storage.catalogue.explorer import Continuation
from chessapp.storage.catalogue.listing import Listed
from chessapp.translation import translate
from chessapp.ui.common.appearance import current_look
from chessapp.ui.study.score_display import BLACK_FILL, WHITE_FILL

Entry = Continuation | Listed
_DRAW_FILL = QColor("#b4afa6")
_LEFT = Qt.AlignmentFlag.AlignVCenter
_RIGHT = _LEFT | Qt.AlignmentFlag.AlignRight


class Continuations(QListWidget):
    """Signals:
    chosen(Entry): by a click or Enter.
    """

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("continuations")
        self.setAccessibleName(self.tr("Moves and games from this position"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setItemDelegate(_Painter(self))
        self.entries: list[Entry] = []
        self.games = 0
        self.clicked.connect(self._choose)

    def show_entries(self, entries: list[Entry], games: int) -> None:
        self.clear()
        self.entries, self.games = entries, games
        for entry in entries:
            self.addItem(QListWidgetItem(self._spoken(entry)))
        self.setCurrentRow(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """Up and Down would go to the window, which steps through the game with them."""
        is_asked = event.type() == QEvent.Type.ShortcutOverride
        if is_asked and isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.accept()
            return True
        return super().event(event)

    def _choose(self, index: Index) -> None:
        if 0 <= index.row() < len(self.entries):
            self.chosen.emit(self.entries[index.row()])

    def _spoken(self, entry: Entry) -> str:
        if isinstance(entry, Listed):
            return f"{_players_of(entry)} {_outcome_of(entry)}"
        text = translate("study", "{move}, {games}. White won {white}, drawn {draws}, Black won {black}")
        return text.format(
            **entry._asdict() | {"move": shown(entry.san), "games": count_of_games(entry.games)}
        )


class _Painter(QStyledItemDelegate):
    def __init__(self, view: Continuations) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.fontMetrics().height() + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, look = self._view, current_look()
        entry, area = view.entries[index.row()], option.rect.adjusted(6, 0, -6, 0)
        is_under_mouse = view.underMouse() and option.rect.contains(
            view.viewport().mapFromGlobal(QCursor.pos())
        )
        painter.save()
        if is_under_mouse or (view.hasFocus() and index.row() == view.currentRow()):
            painter.fillRect(option.rect, QColor(look.accent_wash))
        if isinstance(entry, Continuation):
            self._draw_move(painter, area, entry)
        else:
            if index.row() and isinstance(view.entries[index.row() - 1], Continuation):
                painter.setPen(QColor(look.line))
                painter.drawLine(area.topLeft(), area.topRight())
            self._draw_game(painter, area, entry)
        painter.restore()

    def _draw_move(self, painter: QPainter, area: QRect, move: Continuation) -> None:
        look, width_of = current_look(), self._view.fontMetrics().horizontalAdvance
        count = QRect(area)
        count.setWidth(width_of("Nbxd7+ ") + width_of(QLocale().toString(self._view.games)))
        share = count.adjusted(0, 0, width_of(" 100%") + 2, 0)
        painter.setPen(QColor(look.quiet_text))
        painter.drawText(share, _RIGHT, f"{move.games / self._view.games:.0%}")
        painter.setPen(QColor(look.text))
        painter.drawText(count, _RIGHT, QLocale().toString(move.games))
        _draw_results(painter, QRectF(area.adjusted(share.width() + 10, 3, 0, -3)), move)
        bold = self._view.font()
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(QColor(look.text))
        painter.drawText(area, _LEFT, shown(move.san))

    def _draw_game(self, painter: QPainter, area: QRect, game: Listed) -> None:
        look, metrics, outcome = current_look(), self._view.fontMetrics(), _outcome_of(game)
        room = area.width() - metrics.horizontalAdvance(outcome) - 8
        painter.setPen(QColor(look.text))
        painter.drawText(
            area, _LEFT, metrics.elidedText(_players_of(game), Qt.TextElideMode.ElideRight, room)
        )
        painter.setPen(QColor(look.quiet_text))
        painter.drawText(area, _RIGHT, outcome)


def _draw_results(painter: QPainter, track: QRectF, move: Continuation) -> None:
    """Of the games that were finished."""
    finished, left, small = move.white + move.draws + move.black, track.left(), painter.font()
    small.setPointSizeF(small.pointSizeF() * 0.85)
    painter.setFont(small)
    for count, fill in ((move.white, WHITE_FILL), (move.draws, _DRAW_FILL), (move.black, BLACK_FILL)):
        if count:
            part = QRectF(left, track.top(), track.width() * count / finished, track.height())
            painter.fillRect(part, fill)
            if painter.fontMetrics().horizontalAdvance(text := f"{count / finished:.0%}") + 4 < part.width():
                painter.setPen(WHITE_FILL if fill is BLACK_FILL else BLACK_FILL)
                painter.drawText(part, Qt.AlignmentFlag.AlignCenter, text)
            left = part.right()
    painter.setPen(QColor(current_look().line))
    painter.drawRect(track)


def _players_of(game: Listed) -> str:
    players = ((game.white, game.white_rating), (game.black, game.black_rating))
    return " – ".join(" ".join(f"{name[:60] or '?'} {rating or ''}".split()) for name, rating in players)


def _outcome_of(game: Listed) -> str:
    return f"{printed_result(game.result)}  {(game.day or 0) // 10_000 or ''}".strip()
