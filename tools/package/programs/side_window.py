from side_amiga.cli import windowed

raise SystemExit(windowed())
