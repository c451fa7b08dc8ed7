"""Lessons for the games in which the cards left in a hand are counted."""

from ...host.lesson import Step, Task, position
from ..i18n import N_

CHECKUP = (
    Step(
        N_("Matching"),
        position(
            "circle-7 cross-3 star-4 square-13",
            "circle-3 cross-10 triangle-12 star-7",
            "circle-11",
            "triangle-7",
        ),
        (
            Task(
                N_("Get rid of your cards by matching the call card. Drag your circle 7 onto it."),
                "play circle-7",
            ),
            "play circle-3",
            Task(N_("The same number matches too. Play your cross 3 on Ada’s 3."), "play cross-3"),
            "play cross-10",
            Task(N_("You have no cross and no 10. Click the market to take a card."), "draw"),
        ),
        N_("That is every turn: match the shape or the number, or go to market."),
    ),
    Step(
        N_("Pick Two"),
        position("square-2 star-2 circle-10 triangle-4", "cross-2 circle-12 triangle-7 star-3", "square-7"),
        (
            Task(
                N_("A 2 is Pick Two: the next player takes two cards. Play your square 2."), "play square-2"
            ),
            "play cross-2",
            Task(
                N_("Ada answered with a 2, so four are coming your way. Answer with your other 2."),
                "play star-2",
            ),
            "draw",
        ),
        N_("Ada had no answer, and picked all six. A 5 is Pick Three, and only a 5 answers it."),
    ),
    Step(
        N_("Check up!"),
        position(
            "triangle-1 triangle-8 triangle-14 cross-14 wild", "circle-4 square-11 star-3", "triangle-10"
        ),
        (
            Task(N_("A 1 is Hold On: you play again. Play yours."), "play triangle-1"),
            Task(N_("An 8 is Suspension: the next player misses a turn."), "play triangle-8"),
            Task(
                N_("A 14 is General Market: everyone else takes a card, and you play again."),
                "play triangle-14",
            ),
            Task(N_("You have another 14. Send Ada to market again."), "play cross-14"),
            Task(N_("A Wild 20 goes on anything. Play it to check up."), "play wild"),
        ),
        N_("You won in one run! When a Wild 20 is not your last card, you ask for a shape with it."),
    ),
    Step(
        N_("Tender"),
        position("circle-3 cross-7", "star-7 square-10", "triangle-12", "circle-4", stock_size=1),
        (Task(N_("Nothing fits, and the market has one card left. Take it."), "draw"),),
        N_("When the market runs out, the smallest total wins. Stars count double, so shed them early."),
    ),
)

POINTS = (
    Step(
        N_("Matching"),
        position(
            "oros-7 copas-5 espadas-12 bastos-3", "oros-5 copas-6 espadas-9 bastos-11", "oros-11", "copas-8"
        ),
        (
            Task(
                N_("Get rid of your cards by matching the pile. Drag the 7 of coins onto it."), "play oros-7"
            ),
            "play oros-5",
            Task(N_("The same number matches too. Play your 5 of cups on Ada’s 5."), "play copas-5"),
            "play copas-6",
            Task(N_("You have no cup and no 6. Click the stock to draw a card."), "draw"),
            Task(N_("The card you drew fits, so you must play it."), "play copas-8"),
        ),
        N_("In this game you must play if you can. If the card you draw doesn’t fit, you pass."),
    ),
    Step(
        N_("Fours and tens"),
        position("espadas-4 espadas-10 bastos-3 bastos-6 bastos-9", "oros-3 copas-7 espadas-8", "espadas-6"),
        (
            Task(N_("A 4 makes your rival miss a turn. Play yours."), "play espadas-4"),
            Task(
                N_("A 10 must match, and then names a suit. Play it, and name your longest: batons."),
                "play espadas-10",
            ),
        ),
        N_("Now only the named suit, another 10 or a joker can follow."),
    ),
    Step(
        N_("Twos and jokers"),
        position("copas-2 joker oros-6 bastos-8", "espadas-2 oros-9 bastos-5 copas-11", "copas-9"),
        (
            Task(N_("A 2 makes your rival pick up two. Play yours."), "play copas-2"),
            "play espadas-2",
            Task(
                N_("Ada answered, so four are coming your way. A joker adds four more: play it."),
                "play joker",
            ),
            "draw",
        ),
        N_("Ada picked up eight. Don’t hold a joker too long: caught with one, you lose the match."),
    ),
    Step(
        N_("Last card!"),
        position("bastos-6 oros-12", "bastos-12 copas-1 espadas-11 oros-3", "bastos-9"),
        (
            Task(
                N_("You must call when you go down to one card. Press “Last card!”, then play the 6."),
                "play bastos-6 last",
            ),
            "play bastos-12",
            Task(N_("Play your last card to win the hand."), "play oros-12"),
        ),
        N_("Ada scores the cards that she was left with. Points are bad: whoever reaches 100 loses."),
    ),
)
