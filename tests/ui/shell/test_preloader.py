import subprocess
import sys

FIRST_VISIT = """import sys
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
from chessapp.app import build_window
from chessapp.ui.shell.preloader import Preloader
application = QApplication()
window = build_window()
print("chessapp.ui.study.place" in sys.modules)
window.show()
preloader = window.findChild(Preloader)
preloader.timeout.connect(lambda: preloader.isActive() or application.exit())
application.exec()
loaded = set(sys.modules)
window.findChild(QAction, "study").trigger()
print(window.place.mode.place_name, [name for name in set(sys.modules) - loaded if "chessapp" in name])
window.close()"""


def test_the_code_of_study_is_loaded_after_the_launch_and_before_the_first_visit():
    output = subprocess.check_output([sys.executable, "-c", FIRST_VISIT], text=True, timeout=60)
    assert output.splitlines() == ["False", "study []"]
