import sys
from pathlib import Path

if not __package__:  # run by its path, as the launcher of a checkout that is not installed does
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from squared_win.cli import main

sys.exit(main())
