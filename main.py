"""Starts Last Card."""

import sys

if __name__ == "__main__":
    # The packaged program is also its own bot process, which should load no more than it needs.
    if sys.argv[1:] == ["--think"]:
        from lastcard_gui.worker import main as work

        raise SystemExit(work())
    from lastcard_gui.cli import main

    raise SystemExit(main())
