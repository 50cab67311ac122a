from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox
from support.fake_engine import fake_engine

from chessapp.game.time_control import TimeControl
from chessapp.rules.colour import BLACK, WHITE
from chessapp.rules.variants import CHESS960
from chessapp.ui.common.dialog import select_data
from chessapp.ui.engines.known import known_engines


def new_game_dialog(user):
    user.trigger("new_game")
    return user.dialog()


def test_players_clock_and_variant_are_chosen_and_remembered(open_window):
    user = open_window()
    dialog = new_game_dialog(user)
    dialog.sides[WHITE].name.setText("A")
    select_data(dialog.sides[BLACK].kind, "computer")
    select_data(dialog.sides[BLACK].level, 5)
    select_data(dialog.clock.presets, "custom")
    dialog.clock.fields["black"].setValue(3)
    dialog.clock.fields["increment"].setValue(2)
    select_data(dialog.variant, "Chess960")
    dialog.accept()
    seats = user.match.seats
    assert (seats[WHITE].name, seats[WHITE].control) == ("A", TimeControl(600, 2))
    assert (seats[BLACK].details, seats[BLACK].control) == ({"level": 5}, TimeControl(180, 2))
    user.close()

    later = open_window()
    new_game_dialog(later).accept()
    assert (later.match.seats, later.model.game.start.variant) == (seats, CHESS960)


def test_a_bad_fen_keeps_the_dialog_and_the_game(user):
    user.drag("e2e4")
    dialog = new_game_dialog(user)
    dialog.fen.setText("4k4/8/8/8/8/8/8/4K3 w")
    dialog.accept()
    assert (user.dialog(), dialog.problem.text(), user.moves) == (
        dialog,
        "Rank 8 has 9 files instead of 8",
        ["e4"],
    )
    dialog.fen.setText("4k3/8/8/8/8/8/8/R3K3 b Q")
    dialog.accept()
    assert user.fen == "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"


def test_random_colours_give_either_side(user):
    whites = set()
    for _ in range(60):
        dialog = new_game_dialog(user)
        dialog.sides[WHITE].name.setText("A")
        dialog.random_colours.setChecked(True)
        dialog.accept()
        whites.add(user.match.seats[WHITE].name)
        if len(whites) == 2:
            break
    assert whites == {"A", ""}


def test_an_added_engine_keeps_its_options_and_can_be_played(user, tmp_path):
    path = str(fake_engine(tmp_path))
    user.trigger("engines")
    engines = user.dialog()
    engines.add(path)
    user.wait_until(lambda: user.dialog() is not engines)
    assert engines.note.textFormat() == Qt.TextFormat.PlainText
    user.dialog().findChild(QCheckBox).setChecked(True)
    user.dialog().accept()
    engines.close()
    assert ("<b>Fake</b>", path, {"Own Book": "true"}) in known_engines(user.settings)

    dialog = new_game_dialog(user)
    select_data(dialog.sides[BLACK].kind, "computer")
    select_data(dialog.sides[BLACK].level, path)
    dialog.accept()
    user.drag("e2e4")
    user.wait_until(lambda: user.moves == ["e4", "e5"])


def test_a_file_that_is_no_program_is_not_added(user, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    user.trigger("engines")
    dialog = user.dialog()
    before = dialog.list.count()
    dialog.add(str(tmp_path / "notes.txt"))
    user.wait_until(lambda: "is not a program" in dialog.note.text())
    assert dialog.list.count() == before
