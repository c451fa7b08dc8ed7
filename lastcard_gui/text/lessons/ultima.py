"""The lesson for ¡Última!"""

from ...host.lesson import Step, Task, position
from ..i18n import N_

ULTIMA = (
    Step(
        N_("Matching"),
        position("hearts-7 clubs-4 spades-K diamonds-9", "hearts-4 clubs-6 spades-3 diamonds-J", "hearts-Q"),
        (
            Task(
                N_("Get rid of your cards by matching the pile. Drag the 7 of hearts onto the Queen."),
                "play hearts-7",
            ),
            "play hearts-4",
            Task(N_("The same number matches too. Play your 4 of clubs on Ada’s 4."), "play clubs-4"),
        ),
        N_("If nothing fits, click the stock to draw. You may play the card you drew, if it fits."),
    ),
    Step(
        N_("Poker hands"),
        position(
            "clubs-9 hearts-9 hearts-J clubs-J spades-J diamonds-2 spades-5",
            "diamonds-6 hearts-3 clubs-K",
            "clubs-4",
        ),
        (
            Task(
                N_("You may play a poker hand if a card in it matches. Click both 9s, then the pile."),
                "play clubs-9 hearts-9",
            ),
            Task(
                N_("A pair skips the next player. Now play your three Jacks, with any of them on top."),
                "play hearts-J clubs-J spades-J",
            ),
            "draw",
        ),
        N_("Three of a kind made Ada pick up two. Every hand does something: {poker_hands} lists them."),
    ),
    Step(
        N_("Melds"),
        position(
            "spades-4 spades-5 spades-6 hearts-8 diamonds-K clubs-2 clubs-10",
            "hearts-2 clubs-6 diamonds-3 diamonds-9",
            "hearts-Q",
        ),
        (
            Task(
                N_("First you may meld three in a row, or three alike. Click your spades, then “Meld”."),
                "meld spades-4 spades-5 spades-6",
            ),
            Task(N_("It is still your turn. Play the 8 of hearts."), "play hearts-8"),
        ),
        N_("A meld sheds cards, yet counts in your poker hand at the end. You can add to any meld."),
    ),
    Step(
        N_("The tab and the pot"),
        position(
            "hearts-5 hearts-9",
            "hearts-3 clubs-8 spades-8 diamonds-J",
            "hearts-2",
            melds=[(0, ["clubs-K", "diamonds-K", "spades-K"])],
        ),
        (
            Task(
                N_("When someone is down to one card, there is a round of betting. Play the 5."),
                "play hearts-5",
            ),
            "check",
            Task(
                N_("The best poker hand will take the pot, and you have three Kings. Choose any bet."),
                "bet 3",
            ),
            "call",
            "play hearts-3",
            Task(N_("Play your last card to win the hand."), "play hearts-9"),
        ),
        N_("Ada paid the tab, a chip for each card left, and your Kings took the pot. Most chips wins."),
    ),
)
