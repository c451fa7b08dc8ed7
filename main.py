"""Starts Last Card."""

import sys

if __name__ == "__main__":
    # The packaged program is also its own search worker, which should load no more than it needs.
    if sys.argv[1:] == ["--think"]:
        from lastcard_gui.worker import main as work

        raise SystemExit(work())
    from lastcard_gui.cli import main

    raise SystemExit(main())
