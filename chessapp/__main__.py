"""Where the program starts."""

import gc
import sys


def main() -> int:
    # Loading, PySide's included, makes many objects and no garbage. `app.main` turns collection on again.
    gc.disable()
    from chessapp import app

    return app.main()


if __name__ == "__main__":
    sys.exit(main())
