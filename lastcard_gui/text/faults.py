"""Words what is wrong with a game file, or with a choice of house rules."""

from ..engine.files.faults import Fault
from ..typed_text import printable
from .i18n import Language


def fault_words(language: Language, fault: Fault) -> str:
    """The key and the cause, such as "cards.2.skip: it must be…", with no capital or full stop added."""
    cause = language.gettext(fault.words).format(**fault.values)
    return printable(f"{fault.key}: {cause}" if fault.key else cause)
