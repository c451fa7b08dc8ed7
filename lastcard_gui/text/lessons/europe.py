"""Lessons for Mau-Mau, Switch and Pesten."""

from ...host.lesson import Step, Task, position
from ..i18n import N_
from .first_out import MATCHING

_DRAW_AND_PLAY = Step(
    N_("Matching"),
    position(
        "hearts-9 spades-K diamonds-10 diamonds-Q",
        "clubs-9 hearts-10 spades-9 diamonds-K",
        "hearts-Q",
        "clubs-K",
    ),
    (
        Task(
            N_("Get rid of your cards by matching the suit or the number. Play your 9 of hearts."),
            "play hearts-9",
        ),
        "play clubs-9",
        Task(N_("You have no club and no 9. Click the stock to draw a card."), "draw"),
        Task(N_("A club! Play it."), "play clubs-K"),
    ),
    N_("When the card that you draw fits, you may play it at once. Otherwise, you pass."),
)

MAUMAU = (
    _DRAW_AND_PLAY,
    Step(
        N_("Sevens and eights"),
        position("clubs-8 clubs-7 spades-7 hearts-A diamonds-Q", "diamonds-7 hearts-10 spades-9", "clubs-K"),
        (
            Task(N_("An 8 makes the next player miss a turn. Play yours."), "play clubs-8"),
            Task(N_("A 7 makes the next player pick up two. Play your 7 of clubs."), "play clubs-7"),
            "play diamonds-7",
            Task(
                N_("Ada answered with a 7, so four are coming your way. Answer with your other 7."),
                "play spades-7",
            ),
            "draw",
        ),
        N_("Ada had no answer, and picked up all six."),
    ),
    Step(
        N_("Jacks"),
        position(
            "diamonds-10 clubs-J hearts-9 spades-10 spades-A",
            "hearts-J hearts-K clubs-9 clubs-Q",
            "diamonds-K",
        ),
        (
            Task(
                N_("A Jack is wild, and names a suit. Keep yours for now, and play the 10 of diamonds."),
                "play diamonds-10",
            ),
            "play hearts-J suit=hearts",
            Task(N_("Ada named hearts. A Jack can’t go on a Jack, so play your heart."), "play hearts-9"),
            "play hearts-K",
            Task(N_("Now play your Jack, and name your longest suit: spades."), "play clubs-J"),
        ),
        N_("Ada must follow the suit that you named. Even another Jack won’t do."),
    ),
    Step(
        N_("The call"),
        position("diamonds-9 spades-Q", "diamonds-Q hearts-10 clubs-K", "diamonds-K"),
        (
            Task(
                N_("You must call when you go down to one card. Press “Mau!”, then play the 9."),
                "play diamonds-9 last",
            ),
            "play diamonds-Q",
            Task(N_("Play your last card to win."), "play spades-Q"),
        ),
        N_("You won! If you forget the call, you have two seconds more before it costs you two cards."),
    ),
)

SWITCH = (
    MATCHING,
    Step(
        N_("Black and red Jacks"),
        position("clubs-J hearts-J diamonds-4 spades-6", "spades-J diamonds-9 clubs-3 clubs-7", "clubs-5"),
        (
            Task(
                N_("A black Jack makes the next player pick up five. Play your Jack of clubs."),
                "play clubs-J",
            ),
            "play spades-J",
            Task(
                N_("Ada played the other one: that makes ten! Cancel it all with your red Jack."),
                "play hearts-J",
            ),
        ),
        N_("Nobody picks up. A 2 is pick up two, and only another 2 answers it."),
    ),
    Step(
        N_("Action cards"),
        position(
            "hearts-Q hearts-8 hearts-K clubs-A spades-4 spades-9", "diamonds-6 hearts-9 clubs-10", "hearts-3"
        ),
        (
            Task(N_("A Queen lets you play again. Play yours."), "play hearts-Q"),
            Task(N_("An 8 makes the next player miss a turn. Play yours."), "play hearts-8"),
            Task(
                N_("A King turns play round. With two players, that gives you another turn."), "play hearts-K"
            ),
            Task(
                N_("An Ace goes on anything, and names a suit. Play it, and name your longest: spades."),
                "play clubs-A",
            ),
        ),
        N_("Four cards gone before Ada could move!"),
    ),
    Step(
        N_("Last card!"),
        position("diamonds-Q diamonds-6", "clubs-4 hearts-9 clubs-K", "diamonds-10"),
        (
            Task(
                N_("You can’t go out on a special card. Press “Last card!”, then play the Queen first."),
                "play diamonds-Q last",
            ),
            Task(N_("Play your last card to win."), "play diamonds-6"),
        ),
        N_("You won! If you forget the call, you have two seconds more before it costs you a card."),
    ),
)

PESTEN = (
    _DRAW_AND_PLAY,
    Step(
        N_("Twos and jokers"),
        position(
            "clubs-2 hearts-4 diamonds-Q spades-6",
            "joker hearts-9 spades-10 clubs-5",
            "clubs-9",
            "clubs-3 diamonds-5 spades-K hearts-10 diamonds-9 spades-3 clubs-Q",
        ),
        (
            Task(N_("A 2 makes the next player pick up two. Play your 2 of clubs."), "play clubs-2"),
            "play joker",
            Task(
                N_("Ada’s joker adds five, and you have no 2 or joker. Click the stock to take seven."),
                "draw",
            ),
            Task(
                N_("You still have your turn, and anything goes on a joker. Play the 4 of hearts."),
                "play hearts-4",
            ),
        ),
        N_("That is the teasing that gives Pesten its name. Keep a 2 or a joker to tease back."),
    ),
    Step(
        N_("Action cards"),
        position(
            "hearts-7 hearts-8 hearts-A clubs-J spades-4 spades-9", "diamonds-6 hearts-9 clubs-10", "hearts-3"
        ),
        (
            Task(N_("A 7 lets you play again. Play yours."), "play hearts-7"),
            Task(N_("An 8 makes the next player miss a turn. Play yours."), "play hearts-8"),
            Task(
                N_("An Ace turns play round. With two players, that gives you another turn."), "play hearts-A"
            ),
            Task(
                N_("A Jack goes on anything, and names a suit. Play it, and name your longest: spades."),
                "play clubs-J",
            ),
        ),
        N_("Four cards gone before Ada could move!"),
    ),
    Step(
        N_("The call"),
        position("diamonds-7 diamonds-6", "clubs-4 hearts-9 clubs-K", "diamonds-10"),
        (
            Task(
                N_("You can’t go out on a special card. Press “Laatste kaart!”, then play the 7 first."),
                "play diamonds-7 last",
            ),
            Task(N_("Play your last card to win."), "play diamonds-6"),
        ),
        N_("You won! If you forget the call, you have two seconds more before it costs you two cards."),
    ),
)
