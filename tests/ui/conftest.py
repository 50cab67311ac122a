import pytest
from PySide6.QtCore import QProcess
from support.scripted_review import SCHOLARS_FINDINGS, SCHOLARS_MATE, game_of, reviewed


@pytest.fixture
def student(user):
    """Has opened a reviewed game, in which 3... Nf6 allowed mate."""
    user.bring_to_study(reviewed(game_of(SCHOLARS_MATE), SCHOLARS_FINDINGS))
    return user


@pytest.fixture
def running_engines(user):
    def count():
        return sum(
            each.state() != QProcess.ProcessState.NotRunning for each in user.window.findChildren(QProcess)
        )

    return count
