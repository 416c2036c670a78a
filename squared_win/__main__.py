import sys

from squared_win.cli import main

sys.exit(main())
