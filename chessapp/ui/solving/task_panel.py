"""The task, the moves and the buttons, beside a puzzle or a retry."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QSizePolicy, QWidget

from chessapp.notation.signs import shown
from chessapp.play.modes.solving import Phase, Solving
from chessapp.rules.wording import colour_name
from chessapp.training.schedule import Result
from chessapp.translation import translate
from chessapp.ui.board.artwork import Artwork
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.tool_row import ToolRow
from chessapp.ui.common.widgets import ElidedLabel, SingleClickButton, emphasise, named, plain_label
from chessapp.ui.screen.panel import Panel, set_across, tight_column
from chessapp.ui.screen.portrait import Portrait
from chessapp.ui.solving.choice_screen import scrolling
from chessapp.ui.solving.onward_button import OnwardButton
from chessapp.ui.solving.task_card import TaskCard


class TaskPanel(Panel):
    """Its owner fills `title`, names the `leave` button, and may add to `heading`."""

    def __init__(self, mode: Solving, actions: Actions, tools: list[str]) -> None:
        super().__init__(mode.model, MessageLine(lines=2))
        self._mode, self._artwork = mode, Artwork()
        self.title, self.leave = ElidedLabel(), SingleClickButton()
        self.headline, self.source = ElidedLabel(), plain_label(wrap=True, quiet=True)
        self._king, self.idle_headline = Portrait(36), ""
        for label in (self.title, self.headline):
            emphasise(label, 1.3)
        self.heading = tight_column(heading := named(QFrame(), "card"), margin=10, spacing=6)
        self.heading.addLayout(title_row := QHBoxLayout())
        title_row.addWidget(self.title, 1)
        title_row.addWidget(self.leave)
        tool_row = ToolRow(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tool_row.add([actions[name] for name in tools])
        self.onward = OnwardButton(mode, actions["next_exercise"])
        self._cards = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._cards.addWidget(heading)
        self._cards.addWidget(self._task_card())
        # A teacher's words can be longer than the window is high.
        upper = tight_column(content := QWidget(), spacing=6)
        upper.addLayout(self._cards)
        upper.addWidget(self._moves_card(actions), 1)
        column = tight_column(self, spacing=6)
        column.addWidget(scrolling(content), 1)
        for widget in (self.banner, tool_row, self.onward):
            column.addWidget(widget)
        self.show_source("")
        mode.changed.connect(self._refresh)

    def set_shape(self, is_split: bool, is_under_board: bool) -> None:
        set_across(self._cards, is_under_board)

    def show_source(self, text: str) -> None:
        self.source.setText(text)
        self.source.setVisible(bool(text))

    def _task_card(self) -> TaskCard:
        column = tight_column(card := TaskCard(self._mode), margin=10, spacing=4)
        column.addLayout(row := QHBoxLayout())
        row.setSpacing(10)
        row.addWidget(self._king)
        row.addWidget(self.headline, 1)
        self.message.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.source.setMinimumWidth(1)
        column.addWidget(self.message)
        column.addWidget(self.source)
        return card

    def _moves_card(self, actions: Actions) -> QFrame:
        column = tight_column(card := named(QFrame(), "card"), margin=4, spacing=2)
        browse_tools = ToolRow(Qt.ToolButtonStyle.ToolButtonIconOnly)
        browse_tools.add([actions[name] for name in ("flip", "first", "previous", "next", "last")])
        column.addWidget(browse_tools)
        self.history.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        column.addWidget(self.history, 1)
        column.addLayout(self.below_history)
        return card

    def _refresh(self) -> None:
        mode = self._mode
        self._king.setVisible(mode.phase is not Phase.NO_EXERCISE)
        self._king.show_player(
            "", mode.model.game.start.variant.piece_set.kings[mode.side_below.index], self._artwork
        )
        self.headline.setText(
            self._headline().format(move=shown(mode.tried.san), side=colour_name(mode.side_below))
        )

    def _headline(self) -> str:
        mode = self._mode
        if mode.is_revealed and mode.phase is not Phase.NO_EXERCISE:
            return self.tr("The solution")
        match mode.phase:
            case Phase.NO_EXERCISE:
                return self.idle_headline
            case Phase.CHECKING:
                return translate("solving", "Checking {move}…")
            case Phase.WRONG:
                return translate("solving", "Not {move}")
            case Phase.SOLVED:
                return (
                    self.tr("Solved!")
                    if mode.result is Result.CLEAN
                    else translate("solving", "Right: {move}")
                )
        return self.tr("Right. Keep going") if mode.has_begun else translate("solving", "{side} to move")
