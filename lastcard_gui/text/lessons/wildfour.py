"""The lesson for Wild Four, in which rivals challenge a bluff and catch a missed call."""

from ...host.lesson import Step, Task, position
from ..i18n import N_

WILDFOUR = (
    Step(
        N_("Matching"),
        position("red-9 yellow-0 yellow-4 purple-8", "blue-9 red-2 yellow-3 purple-2", "red-5", "blue-skip"),
        (
            Task(
                N_("Get rid of your cards by matching the colour or the number. Play your red 9."),
                "play red-9",
            ),
            "play blue-9",
            Task(N_("You have no blue card and no 9. Click the stock to draw a card."), "draw"),
            Task(
                N_("You may play the card that you drew, if it fits. Play the blue Skip."), "play blue-skip"
            ),
        ),
        N_("Ada misses a turn. A Reverse turns play round, and a Draw 2 makes the next player pick up two."),
    ),
    Step(
        N_("Wild Four"),
        position("wild4 yellow-2 yellow-7 purple-5", "red-1 purple-4 blue-8", "blue-3"),
        (
            Task(
                N_("Keep a Wild Four for when you lack the colour, as now. Play it, and choose yellow."),
                "play wild4",
            ),
            "challenge",
        ),
        N_("Ada challenged you, but you really had no blue. So she picked up six cards, not four."),
    ),
    Step(
        N_("The challenge"),
        position("red-6 purple-3 yellow-1 blue-7", "wild4 red-8 red-1 purple-9 purple-6", "red-4"),
        (
            Task(N_("Now Ada has a Wild Four. Play your red 6, and watch."), "play red-6"),
            "play wild4 suit=purple",
            Task(
                N_("Four more cards, and not one red? She may be bluffing. Press “Challenge”."), "challenge"
            ),
            Task(
                N_("It was a bluff, so Ada picked up the four. It is still your turn: play purple."),
                "play purple-3",
            ),
        ),
        N_("Challenge if you think that they still hold the colour. Being wrong costs two cards more."),
    ),
    Step(
        N_("Catching"),
        position("blue-2 yellow-6 red-0 blue-7", "blue-5 red-3", "blue-8"),
        (
            Task(N_("Ada has two cards, and must call when she plays one. Play your blue 2."), "play blue-2"),
            "play blue-5",
            Task(N_("She has one card left, and she didn’t call! Click Ada to catch her."), "catch by=0"),
        ),
        N_("Caught! {catch} does it too. In a game nobody tells you, and you have only until the next move."),
    ),
    Step(
        N_("Last card!"),
        position("purple-6 yellow-8", "purple-8 red-2 blue-5", "purple-1"),
        (
            Task(N_("Ada is watching you too. Press “Last card!”, then play the 6."), "play purple-6 last"),
            "play purple-8",
            Task(N_("Play your last card to win."), "play yellow-8"),
        ),
        N_("You won! If you ever forget the call, make it quickly, before somebody catches you."),
    ),
)
