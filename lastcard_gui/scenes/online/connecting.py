"""Opens a session with a server, for the player whose name is in the settings."""

import time

from ...net.addresses import Address
from ...net.client.results import OnlineResults
from ...net.client.session import ClientSession
from ...net.protocol import FromClient
from ...shell.dialogs import report_problem
from ...shell.online import wake
from ...shell.shell import Shell
from ...storage.tickets import Ticket
from ...text.local import _
from ...text.names import clean_name


def parse_server(shell: Shell, server: str) -> Address | None:
    """Returns None, having told the player why, if the address is no good."""
    try:
        return Address.parse(server)
    except ValueError as error:
        report_problem(shell, str(error) if server else _("Give a server’s address first."))
        return None


def connect(
    shell: Shell, address: Address, message: FromClient, is_hosted: bool = False, ticket: Ticket | None = None
) -> ClientSession:
    session = ClientSession(address, message, shell.data.tickets, wake, is_hosted, _results(shell, ticket))
    shell.online.session = session
    return session


def _results(shell: Shell, ticket: Ticket | None) -> OnlineResults:
    """A seat counts for the profile that took it, whichever name is typed when it is rejoined."""
    profile, named_at = clean_name(shell.settings.seated_people[0]), time.time()
    if ticket and ticket.profile is not None:
        profile, named_at = clean_name(ticket.profile), ticket.made_at
    results = OnlineResults(shell.data.library, shell.settings.own_folder, profile, named_at)
    if ticket:
        results.expect(ticket.game_id)
    return results
