"""The choice of who is playing alone, which the tour and the daily deal share."""

from ..shell.dialogs import NameDialog
from ..shell.shell import Scene, Shell
from ..storage.daily.tries import tries_in
from ..storage.games.history import History
from ..storage.lone_player import choose_lone_player, lone_player
from ..text.local import _, local_language
from ..text.names import clean_name, profile_name
from ..ui.render.faces import face
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.layout import FILL, Area
from .profiles import ProfileList


def add_player_chooser(scene: Scene, area: Area, on_change: Callback) -> None:
    """A button with the player's face and name, which lists the others, and one that adds a player."""
    shell, style, player = scene.shell, scene.style, lone_player(scene.shell.data)

    def choose(profile: str) -> None:
        choose_lone_player(shell.data, profile)
        on_change()

    def accept(name: str) -> str:
        if not (profile := clean_name(name)):
            return _("Type a name first.")
        choose(profile)
        return ""

    def ask_who() -> None:
        shell.go(ProfileList(shell, _known_profiles(shell), choose))

    def ask_for_a_name() -> None:
        words = _("Everyone who plays here has their own tour and their own daily streak.")
        shell.go(NameDialog(shell, _("New player"), words, "", accept))

    chooser, new = area.columns(FILL, area.height, gap=8)
    picture, name, arrow = chooser.pad(left=8, right=14).columns(40, FILL, 18, gap=10)
    words = profile_name(local_language(), player)
    [seat] = scene.settings.seats_for_people([player])
    drawn = chooser.collage(
        [
            picture.place(face(style, seat.face, area.height - 12)),
            name.place(style.short_text(words, Type.STRONG, None, name.pixel_width), "midleft"),
            arrow.place(style.icon("down", 18)),
        ]
    )
    scene.form.button(chooser, Label(_("Choose a player"), picture=drawn), ask_who, "round")
    scene.form.button(new, Label(_("New player"), "plus", icon_only=True), ask_for_a_name, "round")


def _known_profiles(shell: Shell) -> list[str]:
    library, settings = shell.data.library, shell.settings
    first, *others = settings.names or [""]
    played = library.query_history(History.profiles) or []
    saved = (seat.profile for game in library.unfinished() for seat in game.stored.record.setup.seats)
    names = [
        lone_player(shell.data),
        first,
        *played,
        *saved,
        *tries_in(library).profiles(),
        *filter(None, others),
    ]
    return [name for name in dict.fromkeys(names) if name is not None]
