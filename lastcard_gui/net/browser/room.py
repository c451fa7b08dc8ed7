"""A lobby as the page is sent it, and the request that each of its buttons makes."""

from msgspec.structs import replace

from ...host.messages import Resign
from ...host.record import Seat
from ...host.results import may_resign
from ...text.cast import faces_for
from ...text.i18n import Language
from ...text.names import game_blurb, game_title
from ...text.tournaments import terms_words
from ..protocol import (
    FromClient,
    GiveSeat,
    Lobby,
    LobbyPlayer,
    Rematch,
    RemoveGuest,
    Start,
    TableGlimpse,
    TakeSeatBack,
)
from . import settings
from .cards import showcase
from .messages import Button, ButtonKind, Glimpse, Named, Player, Room
from .rulebook import version_of
from .seat_state import SeatState


def glimpse_for(language: Language, table: TableGlimpse, game_file: str) -> Glimpse:
    """The face of someone who is away is not taken, since they may be returning on another phone."""
    rules = replace(table.terms, game_file=game_file).rules_for(table.seats)
    players = list(zip(_faces(table.sitters), table.sitters, strict=True))
    return Glimpse(
        code=table.code,
        title=game_title(language, rules.variant),
        art=rules.pack.art,
        cards=showcase(rules),
        players=tuple(Named(face, sitter.name) for face, sitter in players),
        taken_faces=tuple(face for face, sitter in players if sitter.is_here),
    )


def _faces(sitters: tuple[LobbyPlayer, ...]) -> list[str]:
    return faces_for([Seat(each.name, face=each.face) for each in sitters])


class Sitting:
    """One `Lobby`, in words."""

    def __init__(self, language: Language, lobby: Lobby, game_file: str) -> None:
        self.lobby, self._language = lobby, language
        self.terms = replace(lobby.terms, game_file=game_file)
        self.rules = self.terms.rules_for(lobby.seats)
        self.requests: dict[str, FromClient] = {}  # by the actions of the latest room's buttons

    @property
    def shows_table(self) -> bool:
        """A result stays on the screen until its player asks for another game."""
        lobby = self.lobby
        return lobby.state == "playing" or (lobby.state == "over" and not lobby.sitters[lobby.you].is_keen)

    def room(self, game: SeatState | None) -> Room:
        language, lobby, variant = self._language, self.lobby, self.rules.variant
        offers = [] if self.shows_table else settings.offers(language, lobby, self.rules)
        self.requests = {action: request for offer in offers for action, request in offer.requests.items()}
        faces = _faces(lobby.sitters)
        return Room(
            code=lobby.code,
            token=lobby.token,
            kind=lobby.kind,
            state=lobby.state,
            shows_table=self.shows_table,
            title=game_title(language, variant),
            blurb=game_blurb(language, variant),
            art=self.rules.pack.art,
            cards=showcase(self.rules),
            terms=tuple(terms_words(language, self.terms, lobby.seats)),
            rules_version=version_of(self.rules),
            seats=lobby.seats,
            players=tuple(map(self._player, range(len(faces)), lobby.sitters, faces)),
            status=self._status(),
            starts_in=lobby.starts_in,
            countdown=self._countdown(),
            buttons=tuple(self._game_buttons(game) if lobby.state == "playing" else self._lobby_buttons()),
            settings=tuple(offer.setting for offer in offers),
            paused=language.gettext("The game is paused on the big screen.") if lobby.is_paused else "",
        )

    def _button(self, kind: ButtonKind, label: str, request: FromClient, whom: object = "") -> Button:
        action = f"{kind}:{whom}"
        self.requests[action] = request
        return Button(kind, label, action)

    def _player(self, index: int, sitter: LobbyPlayer, face: str) -> Player:
        _, lobby, remove = self._language.gettext, self.lobby, None
        if not sitter.is_here:
            status = _("Away")
        elif lobby.state == "playing":
            status = ""
        else:
            status = _("Ready") if sitter.is_keen else _("Looking at the result")
        if lobby.may_change and index != lobby.you:
            label = _("Remove {name}").format(name=sitter.name)
            remove = self._button("remove", label, RemoveGuest(sitter.name), sitter.name)
        claim = _("I am {name}").format(name=sitter.name) if lobby.is_late and not sitter.is_here else ""
        is_you, is_owner = index == lobby.you, index == lobby.owner
        return Player(sitter.name, face, status, is_you, is_owner, sitter.is_here, remove, claim)

    def _status(self) -> str:
        _, lobby = self._language.gettext, self.lobby
        if self.shows_table:
            keen = [sitter.name for sitter in lobby.sitters if sitter.is_keen and lobby.state == "over"]
            return _("{name} wants a rematch").format(name=keen[-1]) if keen else ""
        if lobby.is_late:
            return _("A game is being played. You are in the next one.")
        if lobby.kind == "night":
            is_rematch = lobby.state == "over"
            return _("Waiting for the others") if is_rematch else _("The game starts from the big screen.")
        if lobby.owner is None:
            return _("Waiting for your rival")
        if lobby.owner == lobby.you:
            return _("Computers will take the empty seats") if len(lobby.sitters) < lobby.seats else ""
        return _("Waiting for {name} to start").format(name=lobby.sitters[lobby.owner].name)

    def _countdown(self) -> str:
        _ = self._language.gettext
        if self.lobby.starts_in is None:
            return ""
        if self.lobby.kind == "match":
            return _("Looking for a rival. A computer steps in after {count} s")
        return _("Starting in {count} s")

    def _lobby_buttons(self) -> list[Button]:
        _, lobby = self._language.gettext, self.lobby
        if self.shows_table:
            label = _("Play again") if lobby.kind == "night" else _("Rematch")
            return [] if lobby.kind == "match" else [self._button("rematch", label, Rematch())]
        return [self._button("start", _("Start the game"), Start())] if lobby.you == lobby.owner else []

    def _game_buttons(self, game: SeatState | None) -> list[Button]:
        _, lobby, buttons = self._language.gettext, self.lobby, []
        if lobby.is_replaced:
            buttons.append(
                self._button(
                    "take_seat", _("A computer is playing for you. Take your seat back"), TakeSeatBack()
                )
            )
        elif game and lobby.idle_seat is not None and lobby.idle_seat != game.view.seat:
            label = _("Let a computer play for {name}").format(name=game.names[lobby.idle_seat])
            buttons.append(self._button("give_seat", label, GiveSeat(lobby.idle_seat), lobby.idle_seat))
        if game and may_resign(game.view):
            buttons.append(self._button("resign", _("Resign"), Resign(game.view.seat)))
        return buttons
