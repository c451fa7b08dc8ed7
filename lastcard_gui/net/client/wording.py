"""The words for emotes, and for each way in which a server can refuse or fail."""

from ...text.i18n import N_, Language
from ...text.local import local_language
from ..protocol import DenialReason, EmoteName
from .link import Fault

EMOTES: dict[EmoteName, str] = {
    "hello": N_("Hello!"),
    "well_played": N_("Well played"),
    "oops": N_("Oops!"),
    "thanks": N_("Thanks!"),
    "thinking": N_("Let me think…"),
    "good_game": N_("Good game"),
}
_ERRORS: dict[DenialReason | Fault, str] = {
    Fault.UNREACHABLE: N_("The server couldn’t be reached. Check its address, and that it is running."),
    Fault.SERVER_DOWN: N_("The server behind that address is down or restarting. Try again in a moment."),
    Fault.CERTIFICATE: N_(
        "The server’s certificate couldn’t be verified, so nothing was sent to it. Tell the server’s owner."
    ),
    Fault.CERTIFICATE_DATES: N_(
        "The server’s certificate has expired, or isn’t valid yet. Check this computer’s date. "
        "If that is right, the server’s owner needs to renew the certificate."
    ),
    Fault.CERTIFICATE_NAME: N_(
        "The server’s certificate is for a different name. Check the address with the server’s owner."
    ),
    Fault.CERTIFICATE_AUTHORITY: N_(
        "The server’s certificate is from an unknown authority. If you trust the server’s owner, "
        "ask for the authority’s certificate file, and set SSL_CERT_FILE to its path."
    ),
    Fault.AUTHORITIES_FILE: N_(
        "SSL_CERT_FILE doesn’t name a readable file of PEM certificates. "
        "Correct it or unset it, and start the game again."
    ),
    Fault.NOT_A_GAME_SERVER: N_("Something answered at that address, but not a Last Card server."),
    Fault.OLD_SERVER: N_("That server has an older version of Last Card. Its owner needs to update it."),
    Fault.NEW_SERVER: N_("That server has a newer version of Last Card. Update your game to play there."),
    Fault.RULES_TOO_NEW: N_(
        "That server has an older version of Last Card, which doesn’t know this game or these house rules. "
        "Choose others, or ask its owner to update it."
    ),
    DenialReason.VERSION: N_("That game needs a newer version of Last Card. Update yours to play it."),
    DenialReason.BAD_FILE: N_("The server couldn’t read this game’s file. It may need updating."),
    DenialReason.TOO_MANY_FILES: N_("The server has been sent too many games. Wait a minute, and try again."),
    Fault.UNENCRYPTED: N_(
        "That server isn’t encrypted, so your password was not sent. It needs a certificate."
    ),
    Fault.MISUNDERSTOOD: N_("The server didn’t understand this game. One of the two may need updating."),
    Fault.SIGNED_OUT: N_("Sign in again to go back to your tournament."),
    DenialReason.TOO_FAST: N_("That was too much at once for the server."),
    Fault.FULL: N_("The server is full. Try again later."),
    DenialReason.TOO_MANY_TABLES: N_("The server has no more tables for now. Try again later."),
    DenialReason.TOO_MANY_GUESSES: N_("There have been too many tries. Wait a minute, and try again."),
    DenialReason.TOO_MANY_EVENTS: N_("There are too many tournaments under way. Finish or leave one first."),
    DenialReason.BAD_TERMS: N_("Those house rules don’t allow that many seats."),
    DenialReason.NO_SUCH_TABLE: N_("There is no table with that code. It may have closed."),
    DenialReason.TABLE_FULL: N_("That table is full."),
    DenialReason.ALREADY_PLAYING: N_("That table’s game has begun. You can join when it ends."),
    DenialReason.NOT_ALLOWED: N_("You can’t do that just now"),
    DenialReason.WRONG_PASSWORD: N_("That name and password don’t match."),
    DenialReason.SHORT_PASSWORD: N_("A password needs at least eight characters."),
    DenialReason.NAME_TAKEN: N_("That name is taken."),
    DenialReason.NO_ACCOUNTS: N_(
        "That is a friend’s own table. Tournaments need a server run with “lastcard serve”."
    ),
    DenialReason.LEAGUE_CLOSED: N_("That tournament is full, or has begun."),
    DenialReason.RESIGNED: N_("You resigned, and a computer has your seat."),
    DenialReason.LEFT_BEHIND: N_("The next game began without you."),
    DenialReason.OPENED_ELSEWHERE: N_("Your seat has been opened in another window."),
    DenialReason.TABLE_CLOSED: N_("The server has closed the table."),
    DenialReason.FORFEITED: N_("Your rival didn’t turn up, so the match is yours."),
    DenialReason.REMOVED: N_("The table’s owner has removed you from it."),
    DenialReason.REMOVED_FROM_EVENT: N_("The organiser has removed you from the tournament."),
    DenialReason.MATCH_AWARDED: N_("This match has been settled with a walkover."),
    DenialReason.NO_SUCH_EVENT: N_("There is no tournament with that code. It may have ended."),
    DenialReason.BARRED: N_("The organiser removed you from that tournament, so you can’t enter it again."),
    DenialReason.WRONG_OLD_PASSWORD: N_("That isn’t your current password."),
    DenialReason.PASSWORD_CHANGED: N_("Your password has been changed. Sign in with the new one."),
    DenialReason.KEPT_OUT: N_(
        "The table’s owner has just removed someone on your network. Try again in a few minutes."
    ),
}


def error_words(error: DenialReason | Fault) -> str:
    return error_words_in(local_language(), error)


def error_words_in(language: Language, error: DenialReason | Fault) -> str:
    cause = Fault.FULL if error == DenialReason.TOO_MANY_CONNECTIONS else error
    return language.gettext(_ERRORS.get(cause, _ERRORS[Fault.MISUNDERSTOOD]))
