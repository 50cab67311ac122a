"""Where the program starts. It sets Python up to load quickly, and so imports the rest only then."""

import gc
import sys


def main() -> int:
    # Loading, PySide's included, makes many objects and no garbage. `app.main` turns collection on again.
    gc.disable()
    from chessapp import app

    return app.main()


if __name__ == "__main__":
    sys.exit(main())
