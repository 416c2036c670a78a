from squared_win.cli import main

raise SystemExit(main())
