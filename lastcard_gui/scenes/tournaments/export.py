"""Exports a tournament's standings."""

import time

from ...shell.dialogs import report_export
from ...shell.shell import Shell
from ...storage.files import file_stem
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.standings_csv import standings_csv
from ...tournaments.tournament import Tournament


def export_standings(shell: Shell, tournament: Tournament) -> None:
    language = local_language()
    name = f"{file_stem(words.title(language, tournament))}-{time.strftime('%Y-%m-%d')}.csv"
    failure = _("The standings couldn’t be exported to {folder} ({reason}).")
    if path := shell.data.library.export_file(name, standings_csv(language, tournament).encode(), failure):
        report_export(shell, path)
