"""How far the reviews in the background have got."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from chessapp.play.analysis.batch_review import BatchReview
from chessapp.translation import translate
from chessapp.ui.common.widgets import ElidedLabel, named, push_button

_STEPS = 1000


class ReviewBar(QFrame):
    def __init__(self, reviews: BatchReview) -> None:
        super().__init__()
        self._reviews, self.title = reviews, ElidedLabel()
        self._bar = named(QProgressBar(maximum=_STEPS), "review_progress", self.tr("Reviews"))
        self._pause = push_button("pause_reviews", "", self._toggle)
        self._pause.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.tr("Resume")) + 30)
        row = QHBoxLayout(self)
        row.addWidget(self.title, 1)
        row.addWidget(self._bar, 1)
        row.addWidget(self._pause)
        row.addWidget(push_button("cancel_reviews", self.tr("Cancel"), reviews.cancel))
        reviews.changed.connect(self._refresh)
        self.hide()

    def _toggle(self) -> None:
        self._reviews.pause() if self._reviews.is_running else self._reviews.resume()

    def _refresh(self) -> None:
        reviews = self._reviews
        text = (
            translate("library", "Reviewing in the background: {count:,} to go")
            if reviews.is_running
            else translate("library", "Reviews are paused: {count:,} to go")
        )
        self.title.setText(text.format(count=reviews.waiting))
        self._pause.setText(self.tr("Pause") if reviews.is_running else self.tr("Resume"))
        self._bar.setValue(round(_STEPS * reviews.progress))
        self.setVisible(reviews.waiting > 0)
