import sys

from chessapp.__main__ import main

sys.exit(main())
