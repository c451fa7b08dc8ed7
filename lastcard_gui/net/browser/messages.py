"""The messages between the web page and a server, once both have said `Hello` with the feature `page`.

Every string is plain text in the page's language. build/make_page_messages.py writes web/messages.js from
this file, with its comments, so run it after any change here.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ..protocol import Emote, EmoteName, Hello, JoinTable, Leave, Level, LookAtTable, PlayAnyone

MOST_CARDS = 32  # in one move

_Word = Annotated[str, Meta(max_length=200)]
_Cards = Annotated[tuple[_Word, ...], Meta(min_length=1, max_length=MOST_CARDS)]
Tone = Literal["alarm", "prompt", "quiet"]
HappeningKind = Literal["deal", "play", "draw", "meld", "call", "catch", "attack", "hand_over", "other"]
ButtonKind = Literal[
    "draw", "pass", "challenge", "call", "jump_in", "catch", "bet", "fold", "next_hand", "resign",
    "give_seat", "take_seat", "start", "rematch", "remove", "choice",
]  # fmt: skip


class _Message(Struct, frozen=True, tag=True):
    pass


# From the page.


class Practise(_Message, frozen=True):
    """Opens a table and starts its game at once, against computers."""

    name: str
    game: str  # the id of one of `Welcome.games`
    computers: int  # one fewer than one of that game's `seats`
    level: Level = "normal"
    face: str = ""


class Invite(_Message, frozen=True):
    """Opens a table for friends, with the sender as its owner."""

    name: str
    game: str  # the id of one of `Welcome.games`
    face: str = ""


class Press(_Message, frozen=True):
    """A `Button` has been pressed."""

    action: _Word  # the button's
    number: int = 0  # of the latest `Table`, if there is one


class Select(_Message, frozen=True):
    """Asks what cards of the hand would make, and is answered with `Selection`. It makes no move."""

    number: int  # of the latest `Table`
    cards: _Cards  # their ids, in the order in which they were selected


class Put(_Message, frozen=True):
    """Puts cards down. The answer is a `Question`, a `Rejected`, or a `Table` once the move is made."""

    number: int  # of the latest `Table`
    cards: _Cards  # their ids, in the order in which they were selected
    target: _Word = "pile"  # "pile", or the `target` of a `Destination` or a `Meld`
    answers: Annotated[tuple[int, ...], Meta(max_length=8)] = ()  # the choice's index for each `Question`


class Shown(_Message, frozen=True):
    """A `Table` has been on the screen for its `shown_after` seconds, so the game may go on."""

    number: int


class AskForRules(_Message, frozen=True):
    """Asks for the `Rulebook` of the table at which the page sits."""


class Ping(_Message, frozen=True):
    """Asks for a `Pong`, since a page cannot see whether a WebSocket's own pings are answered."""


FromPage = (
    Ping
    | LookAtTable
    | JoinTable
    | PlayAnyone
    | Practise
    | Invite
    | Leave
    | Emote
    | Press
    | Select
    | Put
    | Shown
    | AskForRules
)


# Parts of several messages to the page.


class Button(Struct, frozen=True):
    """Something that the player may do. The page answers a press with `Press`."""

    kind: ButtonKind  # only for its look and its place
    label: str
    action: str  # to be sent back as it is
    why_not: str = ""  # why it is greyed out, or "" if it is not
    is_on: bool = False  # a choice that is in force, or a call that waits for the next play


class Card(Struct, frozen=True, omit_defaults=True):
    id: str  # its symbol in the sheet of cards, such as "hearts-7" or "joker"; twins share one
    name: str  # to be spoken
    caption: str = ""  # to be printed on it, where its picture does not say what it does
    stands_for: str = ""  # the id of the card that a joker on the table is played as
    is_playable: bool = False  # in the hand: it could go on the pile alone now, in turn or by jumping in
    is_joinable: bool = False  # in the hand: it could go with others, so a tap should select it


class Named(Struct, frozen=True):
    id: str
    name: str


class Line(Struct, frozen=True):
    words: str
    tone: Tone
    detail: str = ""  # a second, smaller line


# Before a game.


class Game(Struct, frozen=True):
    id: str
    title: str
    blurb: str
    seats: tuple[int, ...]  # the numbers of seats that it can have
    art: str  # which sheet of cards it uses
    cards: tuple[str, ...]  # the ids of a few to show on its tile


class Welcome(_Message, frozen=True):
    """Follows the server's `Hello`."""

    language: str  # the one that the server has chosen, such as "es"
    opens_tables: bool  # false if the only thing to do here is to join a table
    games: tuple[Game, ...]
    faces: tuple[Named, ...]
    emotes: tuple[Named, ...]
    levels: tuple[Named, ...]
    longest_name: int  # in letters


class Glimpse(_Message, frozen=True):
    """A table as it is shown to someone who has not sat down, in answer to `LookAtTable`."""

    code: str
    title: str  # the game's
    art: str  # which sheet of cards the game uses
    cards: tuple[str, ...]  # the ids of a few that stand for the game
    players: tuple[Named, ...]  # each one's face and name
    taken_faces: tuple[str, ...]  # those of the players who are connected


class Player(Struct, frozen=True):
    """A person in a `Room`."""

    name: str
    face: str
    status: str  # such as "Ready" or "Away"
    is_you: bool
    is_owner: bool
    is_here: bool
    remove: Button | None  # only the owner has it
    claim: str  # a label, if `JoinTable` with this name and no token would take their seat; or ""


class Setting(Struct, frozen=True):
    """Something that a table's owner can change: the game, the seats, a clock or a house rule."""

    key: str  # "game", "seats", "level", "turn_seconds", "game_seconds", or "rule." and a house rule's key
    group: str  # the heading that it comes under; the settings of a group are together
    title: str
    explanation: str
    choices: tuple[Button, ...]  # more than one may be on


class Room(_Message, frozen=True):
    """The table at which the page sits, sent again whenever it changes, even during a game."""

    code: str
    token: str  # a secret for `JoinTable`, to return to this seat
    kind: Literal["friends", "anyone", "match", "night"]
    state: Literal["waiting", "playing", "over"]
    shows_table: bool  # true while the latest `Table` belongs on the screen; otherwise show this lobby
    title: str  # the game's
    blurb: str
    art: str  # which sheet of cards the game uses
    cards: tuple[str, ...]  # the ids of a few that stand for the game
    terms: tuple[str, ...]  # short phrases for the clocks and the house rules in force
    rules_version: int  # a `Rulebook` of any other version is out of date
    seats: int  # those beyond `players` are empty
    players: tuple[Player, ...]
    status: str  # what the table is waiting for, or who wants a rematch
    starts_in: float | None  # seconds until the game starts by itself
    countdown: str  # the words for that, with "{count}" in place of the seconds
    buttons: tuple[Button, ...]  # start, rematch, resign, give_seat and take_seat, when they apply
    settings: tuple[Setting, ...]  # only the owner has any, and only before a game
    paused: str  # why the game is paused, or "" if it is not


class RulesEntry(Struct, frozen=True):
    title: str  # may be ""
    words: str
    cards: tuple[Card, ...]  # to show beside it


class RulesSection(Struct, frozen=True):
    heading: str
    entries: tuple[RulesEntry, ...]


class Rulebook(_Message, frozen=True):
    """The rules in force, in answer to `AskForRules`."""

    version: int
    title: str
    sections: tuple[RulesSection, ...]


class Problem(_Message, frozen=True):
    """The server has denied a request, or has taken the page's seat away."""

    why: str  # a `DenialReason`, such as "no_such_table"
    words: str
    is_unseated: bool  # the page has no seat now, so it should forget its token and not try to return


# During a game.


class Seat(Struct, frozen=True):
    name: str
    face: str
    cards: int  # how many it holds
    status: str  # such as "5 cards", "Last card!" or "Finished 2nd"
    is_alarming: bool  # the status should catch the eye
    score: str  # such as "12 pts" or "40 chips", or "" in a game without scores
    is_to_move: bool
    is_computer: bool
    is_away: bool  # a computer is playing for its person
    is_out: bool  # it takes no more turns in this game
    catch: Button | None  # every rival has it throughout a game with catching, so it gives nothing away


class Meld(Struct, frozen=True):
    owner: int  # a seat
    name: str  # to be spoken
    cards: tuple[Card, ...]
    target: str  # for `Put`, to add to it


class Happening(Struct, frozen=True):
    """One thing that has happened, for the log, a short announcement, a sound or an animation."""

    kind: HappeningKind
    seat: int | None  # to whom it happened
    line: str  # for the log and a screen reader, or ""
    shout: str  # a word or two to show for a moment, or ""
    cards: int  # how many were played, drawn or melded
    played: tuple[Card, ...] = ()  # the cards of a play, in the order in which they landed


class Standing(Struct, frozen=True):
    seat: int
    place: str  # such as "2nd"
    total: str  # such as "3 cards" or "120 points"
    detail: str  # such as what the last hand added, or its best poker hand; may be ""
    is_winner: bool
    cards: tuple[Card, ...]  # what it was left with, if the hands are turned up


class Outcome(Struct, frozen=True):
    """The end of a hand of a match, or of the whole game."""

    is_final: bool
    headline: str
    words: str  # why it ended, or what the match is played for
    has_won: bool  # you have
    standings: tuple[Standing, ...]  # best first
    next_hand: Button | None


class Table(_Message, frozen=True):
    """The whole game as the page's seat sees it, and what has happened since the last one."""

    number: int  # how many moves have been made
    is_fresh: bool  # a new game or a return to one: empty the log, and show `happenings` only in it
    you: int  # an index into `seats`
    seats: tuple[Seat, ...]  # in clockwise order
    is_your_turn: bool
    top: Card
    suit: str  # the id of the suit to follow, such as "hearts", or "" if anything follows
    follow: str  # that suit's name
    is_suit_named: bool  # it is not simply the top card's, so it should be shown clearly
    pending: int  # the pick-up that the seat to move faces
    stock: int  # how many cards it has
    is_clockwise: bool
    hand_title: str  # such as "Hand 2 of 5", or "" in a game of one hand
    prompt: Line
    warning: str  # what a joker in the hand would cost, or ""
    hand: tuple[Card, ...]  # sorted by suit
    by_rank: tuple[int, ...]  # the indices of `hand`, as it would be sorted by rank
    buttons: tuple[Button, ...]  # draw or pass, challenge, call, jump_in, bet and fold, when they apply
    melds: tuple[Meld, ...]
    pot: str  # such as "Pot: 12 chips", or "" in a game without one
    happenings: tuple[Happening, ...]
    outcome: Outcome | None
    shown_after: float | None  # seconds after which to send `Shown`, unless another `Table` has come


class Timer(Struct, frozen=True):
    total: float  # seconds
    left: float  # when it was sent
    is_running: bool


class Timers(_Message, frozen=True):
    turn: Timer | None  # of the seat to move
    game: Timer | None
    call: Timer | None  # your time to call for the card that you have just played


class Destination(Struct, frozen=True):
    """A place for the selected cards, to be shown as a button that sends `Put`."""

    target: str
    label: str  # such as "Play" or "Meld"
    why_not: str  # why they cannot go there, or "" if they can


class Selection(_Message, frozen=True):
    """What some cards would make, in answer to `Select`. It holds until the next `Table`."""

    number: int
    cards: tuple[str, ...]  # as they were asked about
    prompt: Line  # in place of the table's
    destinations: tuple[Destination, ...]  # the pile is first
    melds: tuple[str, ...]  # the `target` of each meld that would take them


class Choice(Struct, frozen=True):
    """An answer to a `Question`. It has cards, a suit or a seat to show with its label."""

    label: str
    detail: str  # may be ""
    cards: tuple[Card, ...]
    suit: str  # its id, or ""
    seat: int | None


class Question(_Message, frozen=True):
    """A `Put` needs a choice. Send it again with the choice's index added to `answers`, or drop it."""

    put: Put
    heading: str
    choices: tuple[Choice, ...]


class Rejected(_Message, frozen=True):
    """A `Put` or a `Press` made no move. Any cards go back to the hand."""

    words: str  # may be "", if no reason is owed


class Remark(_Message, frozen=True):
    """Words to show for a moment, such as why a catch did nothing. A move that is being made stands."""

    words: str


class Said(_Message, frozen=True):
    """A seat has sent an emote."""

    seat: int
    emote: EmoteName
    words: str


class Pong(_Message, frozen=True):
    pass


ToPage = (
    Hello
    | Pong
    | Welcome
    | Glimpse
    | Room
    | Rulebook
    | Problem
    | Table
    | Timers
    | Selection
    | Question
    | Rejected
    | Remark
    | Said
)

_ENCODER = msgspec.json.Encoder()
_FROM_PAGE: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


def write(message: ToPage | FromPage) -> bytes:
    return _ENCODER.encode(message)


def read_page(data: bytes | str) -> FromPage:
    """Raises one of `protocol.MALFORMED`."""
    return _FROM_PAGE.decode(data)
