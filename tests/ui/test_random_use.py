"""2,000 seeded random user actions through the real window. RANDOM_USE_SEED picks another run."""

import gc
import os
import random
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QProcess, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog
from support.user import LEFT, NO_KEYS, RIGHT

from chessapp.models.history_rows import RowBuilder
from chessapp.pgn.reader import read_games
from chessapp.pgn.writer import write_game
from chessapp.play.conduct import Conduct
from chessapp.play.engine_player import EnginePlayer
from chessapp.play.modes.solving import Phase
from chessapp.rules.squares import SQUARE_NAMES, square_name
from chessapp.ui.new_game.dialog import NewGameDialog

ACTIONS = 2000
# Two players, a hint, the coach, an analysis and a review with two engines; a guard beside each.
MOST_CHILD_PROCESSES = 10
ANNOTATED = "1. e4 {[%cal Ge2e4] <i>a</i>} (1. d4 d5 (1... -- 2. c4)) e5 2. Qh5 Nc6 3. Bc4 Nf6?? 4. Qxf7# 1-0"
TEXTS = [
    ANNOTATED,
    '[White "Player A"]\n\n1. d4 d5 2. c4 e5 3. dxe5 d4 4. e3 Bb4+ 5. Bd2 dxe3 6. Bxb4 exf2+ 7. Ke2 *',
    "1. e4 e5 2. Ke3",
    f'{ANNOTATED}\n\n[Variant "Atomic"]\n\n1. e4 *\n\n[Event "Third"]\n\n1. c4 1/2-1/2',
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 98 80",
    "8/8/8/8/8/8/8/8 w",
    "not chess at all",
]
KEYS = [
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_Up,
    Qt.Key.Key_Escape,
    Qt.Key.Key_Return,
    Qt.Key.Key_Tab,
]


class RandomUser:
    def __init__(self, user, folder, seed):
        self.user, self.folder, self.source = user, folder, random.Random(seed)
        self.weights = {
            self.play: 30,
            self.menu: 20,
            self.button: 10,
            self.fumble: 5,
            self.key: 6,
            self.history: 4,
            self.study: 3,
            self.paste: 2,
            self.open: 2,
            self.new_game: 2,
            self.wait: 3,
            self.resize: 1,
            self.profile: 1,
        }

    def act(self):
        if (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
        if (dialog := self.user.dialog()) is not None:
            return self.in_dialog(dialog)
        if self.user.mode is None:
            return self.menu() if self.source.random() < 0.3 else self.button(self.user.screen)
        act = self.source.choices(list(self.weights), list(self.weights.values()))[0]
        return f"{act.__name__} {act()}"

    def play(self):
        moves = self.user.model.viewed_position().legal_moves()
        if not moves:
            return self.trigger("undo")
        move, mode = self.source.choice(moves), self.user.mode
        if (
            getattr(mode, "phase", None) is Phase.ASKING
            and mode.model.is_at_head
            and self.source.random() < 0.5
        ):
            move = mode.exercise.answer(mode.model.viewed_position())
        origin, target = square_name(move.origin), square_name(move.target)
        self.user.drag(origin + target) if self.source.random() < 0.6 else self.user.click(origin, target)
        if choices := list(self.user.scene.chooser.choices):
            self.user.click(square_name(self.source.choice(choices)))
        return move

    def fumble(self):
        gesture = "".join(self.source.choices(SQUARE_NAMES, k=2))
        self.user.drag(gesture, self.source.choice([LEFT, RIGHT]))
        return gesture

    def menu(self):
        listed = [
            action.objectName() for menu in self.user.window.menu_bar.menus for action in menu.actions()
        ]
        # A random press of Print would reach a real printer.
        spared = ("", "quit", "print_game", "worksheet")
        return self.trigger(self.source.choice([name for name in listed if name not in spared]))

    def study(self):
        return self.trigger(self.source.choice(["review", "analyse", "retry_mistakes", "play", "play"]))

    def profile(self):
        return self.trigger(self.source.choice(["new_profile", "edit_profile"]))

    def trigger(self, name):
        self.user.action(name).trigger()
        return name

    def button(self, within=None):
        buttons = (within or self.user.panel).findChildren(QAbstractButton)
        usable = [button for button in buttons if button.isVisible() and button.isEnabled()]
        button = self.source.choice(usable)
        name = button.objectName() or button.text()
        QTest.mouseClick(button, LEFT)
        return name

    def key(self):
        self.user.key(key := self.source.choice(KEYS))
        return key

    def history(self):
        viewport = self.user.panel.history.viewport()
        point = QPoint(
            self.source.randrange(viewport.width()), self.source.randrange(min(viewport.height(), 200))
        )
        QTest.mouseClick(viewport, LEFT, NO_KEYS, point)

    def paste(self):
        QGuiApplication.clipboard().setText(self.source.choice(TEXTS))
        self.trigger("paste")

    def open(self):
        path = self.folder / f"{self.source.randrange(4)}.pgn"
        path.write_text(self.source.choice(TEXTS), encoding="utf-8")
        self.user.window.file_given.emit(path)

    def new_game(self):
        self.trigger("new_game")

    def wait(self):
        """Long enough, now and then, for an engine to answer or a flag to fall."""
        self.user.wait(self.source.choice([1, 30, 200]))
        QTest.qWait(self.source.choice([1, 20, 400]))

    def resize(self):
        self.user.window.resize(self.source.randrange(800, 1400), self.source.randrange(600, 900))

    def in_dialog(self, dialog):
        name, chance = type(dialog).__name__, self.source.random()
        if isinstance(dialog, NewGameDialog) and chance < 0.8:
            dialog.tabs[self.source.choice(["computer", "friend", "friend", "watch"])].trigger()
            for box in dialog.findChildren(QComboBox):
                if box.isEditable():
                    box.setEditText(self.source.choice(["", "Anna", "Ben", "<b>&"]))
                    continue
                box.setCurrentIndex(self.source.randrange(box.count()) if self.source.random() < 0.5 else 0)
            dialog.accept()
        elif isinstance(dialog, QFileDialog) or chance < 0.5 or not dialog.findChild(QAbstractButton):
            dialog.close()
        else:
            name += f" {self.button(dialog)}"
        return name


def settle():
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def child_processes():
    owners = (QApplication.instance(), *QApplication.topLevelWidgets())
    processes = [process for owner in owners for process in owner.findChildren(QProcess)]
    return {process.processId() for process in processes} - {0}


def assert_views_agree(user):
    model = user.model
    assert model.snapshot.setup == model.game.position_at(model.viewed).setup()
    assert model.status == model.game.status
    assert model.nearest_visible(model.viewed) is model.viewed
    assert user.panel.history.model().rows == RowBuilder(model.game).rows()
    if not user.scene.chooser.isVisible():
        assert user.pieces_shown() == user.pieces_in_model()
    assert len(child_processes()) <= MOST_CHILD_PROCESSES


def footprint(user):
    """Measured on a fresh game with every dialog closed."""
    while (dialog := user.dialog()) is not None:
        dialog.close()
        settle()
    for place in ("study", "play"):
        user.trigger(place)
        user.window.place.mode.start_from()
    user.set_up("4k3/8/8/8/8/8/8/R3K3 w")
    settle()
    gc.collect()
    return len(user.window.findChildren(QObject)), sys.getallocatedblocks()


@pytest.mark.long
def test_random_use_keeps_scene_history_and_model_in_step(user, tmp_path, monkeypatch):
    monkeypatch.setattr(EnginePlayer, "pause_seconds", (0, 0))
    monkeypatch.setattr(Conduct, "seconds_over", lambda *_: 0)
    monkeypatch.chdir(tmp_path)
    user.wiring.puzzles.supply.chance.seed(1)
    user.trigger("today")
    user.trigger("learn")
    actor, footprints = RandomUser(user, tmp_path, int(os.environ.get("RANDOM_USE_SEED", "1"))), []
    for number in range(1, ACTIONS + 1):
        print(number, actor.act())
        settle()
        if user.mode is not None:
            assert_views_agree(user)
        if user.mode is not None and number % 25 == 0:
            written = write_game(user.model.game)
            assert [write_game(read.game) for read in read_games(written)] == [written]
        if number % (ACTIONS // 2) == 0:
            footprints.append(footprint(user))
    (objects_before, blocks_before), (objects, blocks) = footprints
    # What loads on first use has mostly done so by half-way; a leak would go on growing.
    assert objects < objects_before + 150
    assert blocks < blocks_before * 1.1
    user.window.close()
    assert child_processes() == set()
