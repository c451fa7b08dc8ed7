"""Starts Last Card."""

import gc
import sys

if __name__ == "__main__":
    # The packaged program is also its own bot process, which should load no more than it needs.
    if sys.argv[1:] == ["--think"]:
        from lastcard_gui.worker import main as work

        raise SystemExit(work())
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # `simulate --jobs` starts the program again for each process
    gc.disable()  # importing makes many objects and little garbage, so collections would only slow the start
    from lastcard_gui.cli import main

    gc.freeze()
    gc.enable()
    raise SystemExit(main())
