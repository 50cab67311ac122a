"""The puzzle rating and the streak."""

from PySide6.QtWidgets import QGridLayout, QWidget

from chessapp.storage.progress.puzzle_tries import Streak
from chessapp.training.glicko import Rating
from chessapp.translation import translate
from chessapp.ui.common.widgets import emphasise, plain_label, set_flag


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rating, self.change, self.streak = plain_label(), plain_label(), plain_label()
        self._best = plain_label(quiet=True)
        for label in (self.rating, self.streak):
            emphasise(label, 1.8)
        emphasise(self.change, 1.2)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.addWidget(plain_label(self.tr("Rating"), quiet=True), 0, 0, 1, 2)
        grid.addWidget(plain_label(self.tr("Streak"), quiet=True), 0, 2, 1, 2)
        for column, label in enumerate((self.rating, self.change, self.streak, self._best)):
            grid.addWidget(label, 1, column)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(3, 9 * self.fontMetrics().averageCharWidth())

    def show_figures(self, rating: Rating, before: Rating, streak: Streak) -> None:
        change = round(rating.value) - round(before.value)
        self.rating.setText(rating_text(rating))
        self.rating.setToolTip(self.tr("It is still uncertain") if rating.is_provisional else "")
        self.change.setText(f"{change:+}".replace("-", "−") if change else "")
        set_flag(self.change, "gain", change > 0)
        set_flag(self.change, "error", change < 0)
        self.streak.setText(str(streak.now))
        self._best.setText(
            translate("puzzles", "best {count}").format(count=streak.best) if streak.best else ""
        )


def rating_text(rating: Rating) -> str:
    return f"{rating.value:.0f}{'?' if rating.is_provisional else ''}"
