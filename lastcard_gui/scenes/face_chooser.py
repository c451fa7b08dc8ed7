"""Where a person chooses their face, and the button that opens it."""

from collections.abc import Callable, Collection
from functools import partial

from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.cast import ANIMALS
from ..text.local import _
from ..ui.render import paint
from ..ui.render.faces import face
from ..ui.render.style import Style, Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import FILL, Area


def face_label(style: Style, name: str, size: float) -> Label:
    """The label of a button that shows someone's face, and opens the chooser."""
    picture = face(style, name, size)
    return Label(_("Choose a face"), picture=style.row([picture, style.icon("down", 16)], gap=2))


class FaceChooser(Overlay):
    def __init__(
        self, shell: Shell, current: str, choose: Callable[[str], None], taken: Collection[str] = ()
    ) -> None:
        """`taken` holds the faces of the other people at this screen."""
        super().__init__(shell)
        self._current, self._choose, self._taken = current, choose, taken

    def build(self) -> None:
        panel = self.open_panel(860, 560)
        heading, *groups, footer = panel.pad(x=34, top=12, bottom=8).rows(76, 190, 190, FILL)
        self.add(heading.text(_("Choose a face"), Type.TITLE))
        captions = {"woman": _("These call in a woman’s voice"), "man": _("These call in a man’s voice")}
        for area, (voice, words) in zip(groups, captions.items(), strict=True):
            caption, row = area.rows(32, 140, gap=2)
            self.add(caption.text(words, Type.SMALL, self.style.theme.quiet_text, "midleft"))
            names = [name for name, animal in ANIMALS.items() if animal.voice == voice]
            for name, cell in zip(names, row.columns(*[FILL] * len(names), gap=12), strict=True):
                self._add_face(cell, name)
        self.form.button(footer.box(200, 48), _("Cancel"), self.escape)

    def _add_face(self, cell: Area, name: str) -> None:
        style, title, is_current = self.style, _(ANIMALS[name].title), name == self._current
        ink = style.theme.on_accent if is_current else style.theme.text
        parts = [
            face(style, name, 92, "delighted" if is_current else "calm"),
            style.line(title, Type.LABEL, 108, ink),
        ]
        is_taken = name in self._taken and not is_current
        picture = paint.faded(style.column(parts, gap=4, centred=True), 0.35 if is_taken else 1)
        button = self.form.button(
            cell,
            Label(title, picture=picture),
            partial(self._pick, name),
            "choice",
            chosen=lambda: is_current,
            why_not=lambda: _("Someone else at this screen has that face.") if is_taken else "",
        )
        if is_current:
            self.form.focus_on(button)

    def _pick(self, name: str) -> None:
        self._choose(name)
        self.escape()
