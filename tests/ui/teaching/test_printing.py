import shutil
import subprocess

import pytest
from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QProgressDialog, QPushButton
from support.accessibility import unnamed_controls
from support.files import choose_file, settle
from support.scripted_review import game_of

from chessapp.storage.steps import finished
from chessapp.storage.worksheet_sources import questions_in_file, questions_on_theme
from chessapp.training.themes import Theme
from chessapp.ui.printing.game_pages import game_document
from chessapp.ui.printing.lettering import Run, TextStyle, paragraph, width_of
from chessapp.ui.printing.pages import Block, Document, in_two_columns
from chessapp.ui.printing.paper import save_pdf, usual_paper

MATE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n{Use the back rank} 1. Ra8# 1-0\n\n'
ANNOTATED = """[White "<b>Anna</b>"] [Black "Ben"] [Event "Club night"] [Date "2024.??.??"] [Result "1-0"]

1. e4 {[%clk 0:05:00] Best by test} e5 $201 2. Nf3 {[%cal Gf3e5]} (2. f4!? {[#] A gambit} exf4 $14)
Nc6 {Diagram} 3. Bb5 {Diagram 3 shows why} a6 1-0"""


def pages_of(path):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    text = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, check=True).stdout.decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def printed(text, path):
    finished(save_pdf(game_document(game_of(text), None, False), path))
    return pages_of(path)


def worksheet_from(user, path, text):
    path.write_text(text)
    user.trigger("worksheet")
    dialog = user.dialog()
    user.push("from_file")
    user.push("choose_file")
    choose_file(user, path)
    return dialog


def test_a_game_is_saved_with_its_notes_and_the_diagrams_that_they_ask_for(user, tmp_path):
    user.bring_to_study(game_of(ANNOTATED))
    user.trigger("save_pdf")
    choose_file(user, tmp_path / "game")
    assert user.message == "Saved as game.pdf"
    text = " ".join(pages_of(tmp_path / "game.pdf"))
    for words in ("<b>Anna</b> – Ben", "Club night · 2024", "Ruy L", "1–0", "Best by test", "exf4 +="):
        assert words in text
    for move in ("1… e5", "2. Nf3", "2. f4!?", "2… Nc6"):
        assert f"Position after {move}" in text
    assert [text.count(words) for words in ("Position after", "Final position", "Diagram")] == [4, 1, 1]
    assert not set("[%$#") & set(text)


def test_a_review_has_diagrams_at_its_deciding_moments(student, tmp_path):
    student.trigger("save_pdf")
    choose_file(student, tmp_path / "game.pdf")
    assert "Position after 3… Nf6??" in pages_of(tmp_path / "game.pdf")[0]


def test_a_long_comment_flows_over_numbered_pages_and_loses_no_word(qapp, tmp_path):
    words = [f"word{number}" for number in range(1500)]
    pages = printed(f"1. e4 {{{' '.join(words)}}} e5 *", tmp_path / "long.pdf")
    assert len(pages) > 2
    assert all(f"Page {number} of {len(pages)}" in page for number, page in enumerate(pages, 1))
    assert [word for word in " ".join(pages).split() if word.startswith("word")] == words


def test_no_block_is_cut_lost_or_laid_over_another():
    blocks = [Block(height, print, 5, height == 20) for height in [20, 20, 300, 20, 40] * 30]
    pages = in_two_columns([], blocks, area := QRectF(0, 0, 900, 1000))
    assert [block for page in pages for _, block in page] == blocks
    for page in pages:
        boxes = [QRectF(corner, corner + QPointF(100, block.height)) for corner, block in page]
        assert all(area.contains(box) for box in boxes)
        assert not any(box.intersects(other) for at, box in enumerate(boxes) for other in boxes[:at])


def test_the_paper_is_that_of_the_country():
    papers = [usual_paper(QLocale(name)).key() for name in ("en_US", "es_MX", "en_GB", "es_ES", "C")]
    assert papers == ["Letter", "Letter", "A4", "A4", "A4"]


def test_a_pdf_that_cannot_be_written_is_complained_of(user, tmp_path):
    user.trigger("save_pdf")
    choose_file(user, tmp_path / "gone" / "game.pdf")
    assert "game.pdf" in user.message
    assert user.screen.message.property("problem")


def test_a_worksheet_runs_on_and_keeps_its_answers_apart(user, tmp_path):
    dialog = worksheet_from(user, tmp_path / "mates.pgn", MATE * 7 + "1. e4 e5 *")
    assert dialog.status.text() == (
        "The worksheet has 7 positions. The answers follow on page 3. 1 game gave no position."
    )
    assert unnamed_controls(dialog) == []
    dialog.title.setText("Week <3>")
    user.push("save_worksheet")
    choose_file(user, tmp_path / "sheet.pdf")
    *exercises, answers = pages_of(tmp_path / "sheet.pdf")
    assert [page.count("White to move") for page in exercises] == [6, 1]
    assert [page.count("Mate in 1") for page in exercises] == [6, 1]
    assert all("Week <3>" in page and "Name:" in page for page in exercises)
    assert not any(secret in page for page in exercises for secret in ("Ra8", "back rank", "mates"))
    assert answers.count("1. Ra8#") == answers.count("Use the back rank") == 7


def test_a_file_without_positions_is_refused_with_the_cause(user, tmp_path):
    dialog = worksheet_from(user, tmp_path / "games.pgn", "1. e4 e5 *")
    assert dialog.status.text().startswith("No worksheet can be made from games.pgn. It holds no set-up")
    with pytest.raises(AssertionError, match="disabled"):
        user.push("save_worksheet")


def test_a_file_gives_positions_without_moves_or_kings_up_to_the_limit(tmp_path):
    (path := tmp_path / "many.pgn").write_text('[FEN "8/8/8/3N4/8/8/8/8 w - - 0 1"]\n\n*\n\n' * 121)
    questions = finished(questions_in_file(path))
    assert (len(questions.found), questions.has_more) == (120, True)


def test_a_puzzle_begins_after_the_opponents_move(tmp_path):
    questions = finished(questions_on_theme(Theme.MATE_IN_ONE, 600, 12, tmp_path / "none")).found
    assert len({question.setup for question in questions}) == 12
    for question in questions:
        assert question.setup.turn is not question.game.start.turn
        assert [node.san[-1] for node in question.solution()] == ["#"]


def test_the_printer_gets_only_the_pages_that_were_asked_for(user, tmp_path):
    user.trigger("worksheet")
    user.push("twelve")
    settle(user)
    user.push("print_worksheet")
    dialog = user.dialog()
    assert isinstance(dialog, QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.printer().setPageRanges(QPageRanges.fromString("1"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    settle(user)
    (page,) = pages_of(tmp_path / "printed.pdf")
    assert page.count(" to move") == 12


def test_long_work_can_be_cancelled_and_leaves_the_old_file(user, tmp_path, monkeypatch):
    def typeset_for_ever(_area):
        while True:
            yield None

    monkeypatch.setattr("chessapp.ui.printing.runner._MS_BEFORE_PROGRESS", 10)
    endless = Document("Endless", typeset_for_ever)
    monkeypatch.setattr("chessapp.ui.teaching.commands.game_document", lambda *_: endless)
    (path := tmp_path / "game.pdf").write_text("old")
    user.trigger("save_pdf")
    chooser = user.dialog()
    chooser.fileSelected.emit(str(path))
    chooser.close()
    progress = user.window.findChild(QProgressDialog)
    user.wait_until(progress.isVisible)
    progress.findChild(QPushButton).click()
    settle(user)
    assert (user.message, path.read_text()) == ("Cancelled", "old")


def test_castling_is_never_broken_over_two_lines(qapp):
    style = TextStyle(10)
    room_for_one_and_a_half = width_of("O-O-O O-O-", style) + 1
    assert len(list(paragraph([Run("O-O-O " * 5 + "O-O-O", style)], room_for_one_and_a_half))) == 6
