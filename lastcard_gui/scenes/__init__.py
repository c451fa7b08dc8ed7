"""One module or package for each screen. No scene decides a rule. To add one, see docs/developing.md."""
