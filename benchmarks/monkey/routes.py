"""How a player gets from the menu to each screen. A new screen needs a route here."""

from collections.abc import Collection, Mapping
from itertools import cycle
from typing import NamedTuple

import pygame

from lastcard_gui.engine.games import GAMES
from lastcard_gui.ui.input.pad import Pad

from .steps import (
    Step,
    fill_the_disk,
    join_a_friend,
    key,
    let_rivals_come,
    near_the_end,
    pad,
    play_until,
    reach,
    register,
    store_a_tour_game,
    typed,
    visit_the_stop,
    win_earlier_stops,
)
from .walker import Walker


class Route(NamedTuple):
    steps: tuple[Step, ...]
    games: Collection[str] = ()  # in each of which it must be reached; none if it is the same in all
    settings: Mapping[str, object] = {}  # that differ from those of every other route


def screen_of(route: str) -> str:
    """A route is named after its screen. If there are several, words in brackets tell them apart."""
    return route.partition(" (")[0]


_WITH_SHEET = ("points", "ultima")
_SHEDDING = [game for game in GAMES if game not in _WITH_SHEET]
_ENDINGS = cycle(("wins", "points", "elimination"))
_MATCH = {"opponents": 2, "rules": {game: {"ending": next(_ENDINGS)} for game in _SHEDDING}}

_PLAY = "Play {game}"
_PAUSE = key(pygame.K_ESCAPE)
_RESIGN = (_PAUSE, "Resign", "Resign")
_FINISHED = (Walker.store_finished_game, "My games", "Finished")
_EDITOR = ("All games", "Make it ours")
_LEAGUE = ("Tournaments", "New league", "Begin")
_NIGHT = ("Games night", "Start the game")
_LOBBY = ("Play online", "Host a table")
_ONLINE_TABLE = (*_LOBBY, "Start the game", reach("OnlineTable"))
_SIGN_IN = ("Play online", "Tournaments")
_EVENTS = (*_SIGN_IN, register)
_EVENT = (*_EVENTS, "New league", "Set it up", "Begin")
_ONLINE_CUP = (*_EVENTS, "New cup", "Set it up", "Begin")
_STOP = (win_earlier_stops, "The tour", visit_the_stop)
_DAILY = ("Daily deal", "Play")
_PRACTICE = (*_DAILY, *_RESIGN, "Practise")
_CUP = ("Tournaments", "New cup", "Begin")

ROUTES = {
    # The menu, and what it opens
    "Menu": Route((), GAMES),
    "GamesScene": Route(("All games",), GAMES),
    "GameChooser": Route(("My games", "Choose a game")),
    "RulesPage": Route(("How to play",), GAMES),
    "SettingsScene": Route(("Settings",), GAMES),
    "SettingsScene (paused)": Route((_PLAY, _PAUSE, "Settings")),
    "FaceChooser": Route(("Settings", "Players", "Choose a face")),
    "ProfileList": Route((Walker.store_finished_game, "Statistics", "Ana")),
    "StatisticsScene": Route((Walker.store_finished_game, "Statistics"), GAMES),
    "NameDialog": Route((Walker.store_finished_game, "Statistics", "Rename")),
    "MyGames": Route(_FINISHED, GAMES),
    "Editor": Route(_EDITOR, _SHEDDING),
    "PadKeyboard": Route(("Play online", typed(0, "Ana"), pad(Pad.A))),
    # Tables at this screen
    "CasualTable, one person": Route((_PLAY,), GAMES),
    "CasualTable, several people": Route((_PLAY,), GAMES, {"people": 2}),
    "LessonTable": Route(("How to play", "Take the lesson"), GAMES),
    "ReplayTable": Route((*_FINISHED, "Watch"), GAMES),
    "ReviewScene": Route((*_FINISHED, "Review"), GAMES),
    "_TrialTable": Route((*_EDITOR, "Try it"), _SHEDDING),
    "PauseMenu": Route((_PLAY, _PAUSE), GAMES),
    "PadMenu": Route((_PLAY, pad(Pad.VIEW)), GAMES),
    "Dialog": Route((_PLAY, _PAUSE, "Restart")),
    "UnsavedDialog": Route((fill_the_disk, _PLAY, _PAUSE, "Save and leave")),
    "HandsPage": Route((_PLAY, "Poker hands"), ["ultima"]),
    "ScoreSheet": Route((*near_the_end(is_one_hand=True), play_until("ScoreSheet")), _WITH_SHEET),
    "Standings": Route((*near_the_end(is_one_hand=True), play_until("Standings")), _SHEDDING, _MATCH),
    "ResultScene, after CasualTable": Route((*near_the_end(), play_until("ResultScene")), GAMES),
    # The tour
    "TourMap": Route((win_earlier_stops, "The tour")),
    "TourStop": Route(_STOP, GAMES),
    "TourTable": Route((*_STOP, "Play"), GAMES),
    "TourResult, after TourTable": Route(
        (win_earlier_stops, store_a_tour_game, "Continue", play_until("TourResult")), GAMES
    ),
    # The daily deal
    "DailyScene": Route(("Daily deal",), GAMES),
    "DailyScene (played)": Route((*_DAILY, *_RESIGN, "Calendar")),
    "FirstTryTable": Route(_DAILY, GAMES),
    "PracticeTable": Route(_PRACTICE),
    "DailyResult, after FirstTryTable": Route(
        (*_DAILY, reach("FirstTryTable"), play_until("DailyResult")), GAMES
    ),
    "DailyResult, after PracticeTable": Route((*_PRACTICE, *_RESIGN)),
    # Tournaments at this screen
    "TournamentList": Route(("Tournaments",)),
    "TournamentScene (league)": Route(_LEAGUE),
    "TournamentScene (cup)": Route(_CUP),
    "TournamentScene (knockout)": Route(("Tournaments", "New knockout", "Begin")),
    "tournaments.OrganiserScene": Route((*_CUP, "Organise")),
    "GameTable": Route((*_LEAGUE, "Play")),
    "ResultScene, after GameTable": Route((*_LEAGUE, "Play", *_RESIGN, play_until("ResultScene"))),
    # Games night
    "NightLobby": Route(("Games night",), GAMES),
    "NightRules": Route(("Games night", "House rules"), GAMES),
    "BigScreen": Route(_NIGHT, GAMES),
    "PhonesScene": Route((*_NIGHT, _PAUSE, "Phones and QR code")),
    "_TimedScoreSheet": Route(
        (*near_the_end(True, is_night=True), play_until("_TimedScoreSheet")), _WITH_SHEET
    ),
    "_TimedStandings": Route(
        (*near_the_end(True, is_night=True), play_until("_TimedStandings")), _SHEDDING, _MATCH
    ),
    "NightResult": Route((*near_the_end(is_night=True), play_until("NightResult")), GAMES),
    # Online
    "OnlineHome": Route(("Play online",)),
    "LobbyScene (a guest's)": Route(("Play online", join_a_friend, "Join")),
    "LobbyScene (anyone)": Route(("Play online", "Play anyone")),
    "SignInScene": Route(_SIGN_IN),
    "ServerDialog": Route(("Play online", "Change the server")),
    "LobbyScene": Route(_LOBBY, GAMES),
    "TermsScene": Route((*_LOBBY, "Game, rules and clocks"), GAMES),
    "_WaitingRulesPage": Route(("Play online", join_a_friend, "Join", "How to play")),
    "OnlineTable": Route(_ONLINE_TABLE, GAMES),
    "ResultScene, after OnlineTable": Route(
        (*_ONLINE_TABLE, play_until("ResultScene")), ["lastcard", "eights"]
    ),
    "EventList": Route(_EVENTS),
    "PasswordScene": Route((*_EVENTS, "Change password")),
    "CodeDialog": Route((*_EVENTS, "Join by code")),
    "EventScene (entries)": Route((*_EVENTS, "New cup", "Set it up")),
    "EventScene (league)": Route(_EVENT),
    "EventScene (cup)": Route(_ONLINE_CUP),
    "EventScene (knockout)": Route((*_EVENTS, "New knockout", "Set it up")),
    "online.OrganiserScene": Route((*_EVENT, "Organise")),
    "RivalDialog": Route((*_EVENT, "Back", let_rivals_come)),
    "LobbyScene (match)": Route((*_ONLINE_CUP, "Play my match")),
    "OnlineTable (match)": Route((*_ONLINE_CUP, let_rivals_come, "Play my match")),
}
