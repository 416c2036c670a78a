from side_amiga.cli import main

raise SystemExit(main())
