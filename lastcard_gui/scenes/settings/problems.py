"""The dialog that says, at the start, what was wrong with the settings file."""

from ...shell.dialogs import Answer, Dialog
from ...shell.shell import Shell
from ...storage.settings.file import SettingsFile
from ...text.local import _
from ...typed_text import printable

_MOST_SHOWN = 6


def problems_dialog(shell: Shell) -> Dialog:
    # The file is read again, because the language of the messages is itself one of the settings.
    file = SettingsFile(shell.data.settings_file.path)
    behind = shell.scene
    lines = [f"• {problem}" for problem in file.problems[:_MOST_SHOWN]]
    if more := len(file.problems) - len(lines):
        lines.append(_("…and {count} more.").format(count=more))
    if file.is_unreadable:
        outcome = _("If you carry on, the standard settings are used, and your file is kept as {name}.")
    else:
        outcome = _("The rest is in use. Your file will be kept beside the new one, as {name}.")
    lines += ["", outcome.format(name=file.original and printable(file.original.name))]
    if file.has_limited_hosting:
        lines.append(_("To be safe, only this computer can join your tables. “Play online” can change that."))

    def carry_on() -> None:
        shell.data.save_settings()
        shell.go(behind)

    answers = [Answer(_("Carry on"), carry_on, "primary"), Answer(_("Quit, and mend the file"), shell.close)]
    words = "\n".join([printable(str(file.path)), *lines])
    return Dialog(shell, _("Some settings couldn’t be used"), words, answers, width=820)
