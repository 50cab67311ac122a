"""What stands under the message: the score and, at the end of a game, why it ended and what to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from chessapp.models.ending_words import why_it_ended
from chessapp.models.player_names import Names, side_names
from chessapp.models.score_words import lifetime_line, match_result, odds_sentences, score_line
from chessapp.play.modes.playing import Playing
from chessapp.play.rated_play import RatedPlay
from chessapp.play.seat import COMPUTER
from chessapp.play.series import Standing
from chessapp.rules.colour import BLACK, WHITE
from chessapp.translation import translate
from chessapp.ui.common.widgets import SingleClickButton, emphasise, named, plain_label, set_flag
from chessapp.ui.play.rating_words import change_line, rating_note
from chessapp.ui.play.why_lines import WhyLines
from chessapp.ui.screen.side_panel import SidePanel


class EndCard(QWidget):
    """The message above it is the result.

    Signals:
        rematch_asked, review_asked
    """

    rematch_asked = Signal()
    review_asked = Signal()

    def __init__(self, mode: Playing, rated: RatedPlay, panel: SidePanel) -> None:
        super().__init__()
        self._mode, self._rated, self._frame = mode, rated, panel.status_card
        self._shown: object = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 4, 12, 10)
        layout.setSpacing(4)
        self.why = WhyLines()
        layout.addWidget(self.why)
        self.verdict = _add_line(layout, "match_result")
        self.stage = _add_line(layout, "stage", quiet=True)
        self.score = _add_line(layout, "score")
        self.lifetime = _add_line(layout, "lifetime_score", quiet=True)
        self.rating = _add_line(layout, "rating_change")
        self.rating_note = _add_line(layout, "rating_note", quiet=True)
        emphasise(self.rating)
        emphasise(self.verdict, 1.3)
        emphasise(self.score, 1.15)
        self.rematch = named(SingleClickButton(), "rematch")
        self.review = named(SingleClickButton(self.tr("Review")), "review_game")
        self.rematch.setProperty("primary", True)
        self.rematch.clicked.connect(self.rematch_asked)
        self.review.clicked.connect(self.review_asked)
        self._buttons = QWidget()
        row = QHBoxLayout(self._buttons)
        row.setContentsMargins(0, 4, 0, 0)
        for button in (self.rematch, self.review):
            row.addWidget(button, 1)
        layout.addWidget(self._buttons)
        panel.below_message.addWidget(self)
        self.hide()
        mode.changed.connect(self._refresh)
        rated.changed.connect(self._refresh)

    def recount(self) -> None:
        """For when other games than this one may have changed."""
        self._shown = None
        self._refresh()

    def _refresh(self) -> None:
        mode, game = self._mode, self._mode.model.game
        names, ending = side_names(game), game.status if game.status.is_over else None
        players = [seat.player for seat in mode.seats.values()]
        self.rematch.setEnabled(mode.match.offer is None or mode.match.offer.by not in mode.people)
        note, change = rating_note(self._rated), self._rated.change
        if (shown := (game, ending, ending and game.head, names, players, note, change)) == self._shown:
            return
        self._shown, standing = shown, mode.standing()
        self.why.explain({} if ending is None else why_it_ended(ending, game.position, names))
        self._show_scores(standing, names, is_over=ending is not None)
        _show(self.rating, "" if change is None else change_line(change))
        _show(self.rating_note, note)
        self.rematch.setText(self._rematch_text(standing))
        self.review.setEnabled(game.can_undo)
        self._buttons.setVisible(ending is not None)
        self.setVisible(ending is not None or bool(self.stage.text() or self.score.text() or note))
        set_flag(self._frame, "result", ending is not None)

    def _show_scores(self, standing: Standing, names: Names, is_over: bool) -> None:
        series, length, lifetime = standing
        stage = [] if is_over else odds_sentences(self._mode.model.game.start, names)
        _show(self.verdict, match_result(series, names) if standing.is_match_over else "")
        if length and not standing.is_match_over:
            text = (
                translate("play", "After game {number} of {length}")
                if is_over
                else translate("play", "Game {number} of {length}")
            )
            stage.insert(0, text.format(number=series.games + (not is_over), length=length))
        _show(self.stage, " · ".join(stage))
        pair = names[WHITE], names[BLACK]
        if self._black_comes_first():
            pair, series, lifetime = pair[::-1], series.swapped(), lifetime and lifetime.swapped()
        _show(self.score, score_line(series, *pair) if series.games or length else "")
        has_more = is_over and lifetime is not None and lifetime.games > series.games
        _show(self.lifetime, lifetime_line(lifetime, *pair) if lifetime and has_more else "")

    def _black_comes_first(self) -> bool:
        """Two players keep their places in the score when they change colours."""
        white, black = (
            (seat.kind == COMPUTER, seat.name.casefold())
            for seat in (self._mode.seats[WHITE], self._mode.seats[BLACK])
        )
        return black < white

    def _rematch_text(self, standing: Standing) -> str:
        if not standing.length:
            return self.tr("Rematch")
        return self.tr("New Match") if standing.is_match_over else self.tr("Next Game")


def _add_line(layout: QVBoxLayout, name: str, quiet: bool = False) -> QLabel:
    label = named(plain_label(wrap=True, quiet=quiet), name)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    # A long name must not widen the panel.
    label.setMinimumWidth(1)
    layout.addWidget(label)
    return label


def _show(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))
