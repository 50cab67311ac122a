"""What the games of the person at the computer say."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedLayout, QWidget

from chessapp.insights.figures import FEWEST_GAMES, Advice, Insights
from chessapp.insights.gathering import gather_insights
from chessapp.models.job import LatestJob
from chessapp.models.score_words import count_of_games
from chessapp.storage.save_queue import SaveQueue
from chessapp.storage.steps import in_library
from chessapp.translation import translate
from chessapp.ui.common.widgets import ElidedLabel, emphasise, plain_label, push_button
from chessapp.ui.library.bar_chart import BarChart
from chessapp.ui.library.chart_card import Ink
from chessapp.ui.library.empty_state import EmptyState
from chessapp.ui.library.rating_chart import RatingChart
from chessapp.ui.screen.panel import tight_column
from chessapp.ui.screen.services import Services
from chessapp.ui.solving.choice_screen import scrolling
from chessapp.ui.solving.tiles import TileGrid

_NARROWEST_CHART = 72
_GAMES_TO_REVIEW = 20


class InsightsTab(QWidget):
    """Signals:
    followed(Lead)
    review_asked(Sequence[int])
    """

    followed = Signal(object)
    review_asked = Signal(object)

    def __init__(self, queue: SaveQueue, services: Services) -> None:
        super().__init__()
        self._queue, self._profiles = queue, services.profiles
        self._is_in_use, self._gathering = False, LatestJob(self)
        self.insights: Insights | None = None
        self.heading, self._progress = ElidedLabel(), plain_label(quiet=True)
        emphasise(self.heading, 1.15)
        self._review = push_button("review_latest", self.tr("Review My Latest Games"), self._review_latest)
        self.advice = [AdviceRow(f"advice_{number}") for number in range(3)]
        self.no_advice = plain_label(wrap=True, quiet=True)
        self._make_charts(services)
        self.empty = EmptyState()
        self._first_steps = [
            self.empty.add_button(
                "insights_online", self.tr("Fetch My Online Games…"), services.actions["online_games"].trigger
            ),
            self.empty.add_button(
                "insights_import", self.tr("Import a File…"), services.actions["import_games"].trigger
            ),
        ]
        self._lay_out()
        for followed in [row.followed for row in self.advice] + [
            chart.followed for chart in (self.ratings, *self.charts)
        ]:
            followed.connect(self.followed)
        self._gathering.stepped.connect(self._show_progress)
        self._gathering.succeeded.connect(self._show)
        self._gathering.failed.connect(self._on_failed)
        services.settings.preferences_changed.connect(self._recolour)
        self._profiles.changed.connect(self._follow_profile)

    def set_in_use(self, is_in_use: bool) -> None:
        """It reads the games again, and shows the old figures meanwhile."""
        self._is_in_use = is_in_use
        steps = in_library(self._queue.path, gather_insights, self._profiles.current)
        self._gathering.ask(steps if is_in_use else None)

    def _make_charts(self, services: Services) -> None:
        results = {Ink.GREEN: self.tr("Won"), Ink.GREY: self.tr("Drawn"), Ink.RED: self.tr("Lost")}
        self.ratings = RatingChart(
            "ratings", self.tr("Rating over time"), self.tr("Rated games will draw a line here.")
        )
        no_games = self.tr("Finished games with this colour will show here.")
        self.as_white = BarChart("as_white", self.tr("Score as White"), results, no_games)
        self.as_black = BarChart("as_black", self.tr("Score as Black"), results, no_games)
        self.tactics = BarChart(
            "tactics",
            self.tr("Tactics"),
            {Ink.AMBER: self.tr("You missed it"), Ink.RED: self.tr("You allowed it")},
            self.tr("The forks, pins and mates that reviews find in your mistakes will show here."),
        )
        self.clock = BarChart(
            "time_left",
            self.tr("Blunders by time left"),
            {Ink.RED: self.tr("Share of your moves")},
            self.tr("Reviewed games that were played with a clock will show here."),
        )
        self.phases = BarChart(
            "phases",
            self.tr("Accuracy by phase"),
            {Ink.BLUE: self.tr("Accuracy")},
            self.tr("Reviewed games will show here."),
        )
        self.repertoire = BarChart(
            "repertoire",
            self.tr("Where games leave your repertoire"),
            {Ink.RED: self.tr("You left it"), Ink.BLUE: self.tr("Your opponent did")},
            self.tr("With a repertoire in Puzzles, the moves that left it will show here."),
        )
        add_repertoire = services.actions["add_repertoire"].trigger
        self.repertoire.offer(push_button("insights_repertoire", self.tr("Add Repertoire…"), add_repertoire))
        self.charts = [self.as_white, self.as_black, self.tactics, self.clock, self.phases, self.repertoire]

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.heading, 1)
        top.addWidget(self._progress)
        top.addWidget(self._review)
        column = tight_column(content := QWidget(), spacing=8)
        column.addLayout(top)
        for widget in (*self.advice, self.no_advice, self.ratings, grid := TileGrid(_NARROWEST_CHART)):
            column.addWidget(widget)
        column.addStretch()
        grid.set_tiles(self.charts)
        self._states = QStackedLayout(self)
        self._states.addWidget(self.empty)
        self._states.addWidget(scrolling(content))
        self._show_empty(self.tr("Reading your games…"))

    def _follow_profile(self) -> None:
        self._show_empty(self.tr("Reading your games…"))
        self.set_in_use(self._is_in_use)

    def _show_empty(self, words: str, has_buttons: bool = False) -> None:
        self.empty.words.setText(words)
        for button in self._first_steps:
            button.setVisible(has_buttons)
        self._states.setCurrentIndex(0)

    def _show_progress(self, share: float | None) -> None:
        if share is not None:
            self._progress.setText(
                translate("library", "Reading your games: {share:.0%}").format(share=share)
            )
            if self._states.currentIndex() == 0:
                self._show_empty(self._progress.text())

    def _show(self, insights: Insights) -> None:
        self._progress.clear()
        if not insights.games:
            text = self.tr(
                "Your rating, your openings and your usual mistakes will show here.\n"
                "Finish a game, or bring some in. Above the games of a file, choose which player you are."
            )
            self._show_empty(text, has_buttons=True)
        else:
            self._states.setCurrentIndex(1)
        profile, games = self._profiles.current, count_of_games(insights.games)
        text = (
            translate("library", "From your {games}")
            if profile is None
            else translate("library", "{name}, from your {games}")
        )
        self.heading.setText(text.format(name=profile and profile.name, games=games))
        if insights != self.insights:
            self.insights = insights
            self._show_figures(insights)

    def _show_figures(self, insights: Insights) -> None:
        self._review.setVisible(bool(insights.unreviewed))
        for row, advice in zip(self.advice, [*insights.advice, None, None, None], strict=False):
            row.show_advice(advice)
        text = translate(
            "library", "Nothing stands out yet. Advice needs a clear pattern in {count} games or more."
        )
        self.no_advice.setText(text.format(count=FEWEST_GAMES))
        self.no_advice.setVisible(not insights.advice)
        self.ratings.show_lines(insights.ratings)
        self.as_white.show_figure(insights.as_white)
        self.as_black.show_figure(insights.as_black)
        self.tactics.show_figure(insights.tactics)
        self.clock.show_figure(insights.clock)
        self.phases.show_figure(insights.phases)
        self.repertoire.show_figure(insights.repertoire)

    def _recolour(self) -> None:
        if self.insights is not None:
            self._show_figures(self.insights)

    def _review_latest(self) -> None:
        if self.insights is not None:
            self.review_asked.emit(self.insights.unreviewed[:_GAMES_TO_REVIEW])

    def _on_failed(self, error: Exception) -> None:
        self._show_empty(str(error))


class AdviceRow(QFrame):
    """Signals:
    followed(Lead)
    """

    followed = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._advice: Advice | None = None
        self.sentence, self._button = plain_label(wrap=True), push_button(name, "", self._follow)
        emphasise(self.sentence, 1.1, bold=False)
        self._button.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.tr("Show Games")) + 30)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.addWidget(self.sentence, 1)
        row.addWidget(self._button)

    def show_advice(self, advice: Advice | None) -> None:
        self._advice = advice
        self.setVisible(advice is not None)
        if advice is not None:
            self.sentence.setText(advice.sentence)
            self._button.setText(self.tr("Show Games") if advice.lead.drill is None else self.tr("Practise"))

    def _follow(self) -> None:
        if self._advice is not None:
            self.followed.emit(self._advice.lead)
