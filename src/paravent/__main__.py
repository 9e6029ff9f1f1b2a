"""`python -m paravent`."""

from paravent.cli import main

raise SystemExit(main())
