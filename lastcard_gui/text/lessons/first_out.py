"""Lessons for the games that the first player out wins."""

from ...host.lesson import Step, Task, position
from ..i18n import N_

MATCHING = Step(
    N_("Matching"),
    position(
        "hearts-7 clubs-4 spades-K diamonds-9",
        "hearts-4 clubs-6 spades-3 diamonds-J",
        "hearts-Q",
        "diamonds-3",
    ),
    (
        Task(
            N_("Get rid of your cards by matching the pile. Drag the 7 of hearts onto the Queen."),
            "play hearts-7",
        ),
        "play hearts-4",
        Task(N_("The same number matches too. Play your 4 of clubs on Ada’s 4."), "play clubs-4"),
        "play clubs-6",
        Task(N_("You have no club and no 6. Click the stock to draw a card."), "draw"),
    ),
    N_("That is every turn: match the suit or the number, or draw."),
)

LASTCARD = (
    MATCHING,
    Step(
        N_("Pick-ups"),
        position("clubs-2 spades-2 hearts-8 diamonds-Q", "diamonds-2 hearts-6 spades-9 clubs-J", "clubs-9"),
        (
            Task(N_("A 2 makes the next player pick up two. Play your 2 of clubs."), "play clubs-2"),
            "play diamonds-2",
            Task(
                N_("Ada answered with a 2, so four are coming your way. Answer with your other 2."),
                "play spades-2",
            ),
            "draw",
        ),
        N_("Ada had no answer, and picked up all six. A 5 works in the same way, five cards at a time."),
    ),
    Step(
        N_("Tens and Aces"),
        position("hearts-10 clubs-A spades-4 spades-8 spades-J", "diamonds-6 hearts-9 clubs-K", "hearts-3"),
        (
            Task(N_("A 10 makes the next player miss a turn. Play yours."), "play hearts-10"),
            Task(
                N_("An Ace goes on anything, and names a suit. Play it, and name your longest: spades."),
                "play clubs-A",
            ),
        ),
        N_("Now only the named suit, or another Ace, can follow. Keep an Ace for when you are stuck."),
    ),
    Step(
        N_("Last card!"),
        position("diamonds-6 spades-J", "diamonds-J hearts-9 clubs-K", "diamonds-K"),
        (
            Task(
                N_("You must call when you go down to one card. Press “Last card!”, then play the 6."),
                "play diamonds-6 last",
            ),
            "play diamonds-J",
            Task(N_("Play your last card to win."), "play spades-J"),
        ),
        N_("You won! If you forget the call, you have two seconds more before it costs you two cards."),
    ),
)

COLOURS = (
    Step(
        N_("Matching"),
        position("red-7 blue-4 yellow-1 purple-8", "red-4 blue-6 yellow-3 purple-2", "red-5", "yellow-2"),
        (
            Task(
                N_("Get rid of your cards by matching the pile. Drag your red 7 onto the red 5."),
                "play red-7",
            ),
            "play red-4",
            Task(N_("The same number matches too. Play your blue 4 on Ada’s 4."), "play blue-4"),
            "play blue-6",
            Task(N_("You have no blue card and no 6. Click the stock to draw a card."), "draw"),
        ),
        N_("That is every turn: match the colour or the number, or draw."),
    ),
    Step(
        N_("Pick-ups"),
        position("red-draw2 blue-draw2 yellow-8 purple-3", "yellow-draw2 red-6 blue-1 purple-5", "red-3"),
        (
            Task(N_("A Draw 2 makes the next player pick up two. Play your red one."), "play red-draw2"),
            "play yellow-draw2",
            Task(
                N_("Ada answered with her own, so four are coming your way. Play your other Draw 2."),
                "play blue-draw2",
            ),
            "draw",
        ),
        N_("Ada had no answer, and picked up all six. A Draw 3 works in the same way."),
    ),
    Step(
        N_("Action cards"),
        position("blue-skip blue-reverse wild yellow-2 yellow-5 yellow-7", "red-1 purple-4 blue-8", "blue-3"),
        (
            Task(N_("A Skip makes the next player miss a turn. Play yours."), "play blue-skip"),
            Task(
                N_("A Reverse turns play round. With two players, that gives you another turn."),
                "play blue-reverse",
            ),
            Task(
                N_("A Colour Change goes on anything. Play it, and choose your longest colour: yellow."),
                "play wild",
            ),
        ),
        N_("Three cards gone, and Ada must now follow the colour that you chose."),
    ),
    Step(
        N_("Last card!"),
        position("purple-6 yellow-8", "purple-8 red-2 blue-5", "purple-1"),
        (
            Task(
                N_("You must call when you go down to one card. Press “Last card!”, then play the 6."),
                "play purple-6 last",
            ),
            "play purple-8",
            Task(N_("Play your last card to win."), "play yellow-8"),
        ),
        N_("You won! If you forget the call, you have two seconds more before it costs you two cards."),
    ),
)

EIGHTS = (
    MATCHING._replace(
        script=MATCHING.script[:3], moral=N_("Match the suit or the number. Next: when nothing fits.")
    ),
    Step(
        N_("Drawing"),
        position(
            "hearts-3 spades-K diamonds-9", "hearts-J clubs-4 spades-5", "clubs-6", "diamonds-2 clubs-Q"
        ),
        (
            Task(N_("You have no club and no 6. Click the stock to draw a card."), "draw"),
            Task(N_("That one doesn’t fit, but your turn goes on. Draw again."), "draw"),
            Task(N_("A club! Play it."), "play clubs-Q"),
        ),
        N_("You may draw up to five cards in a turn. Only then may you pass."),
    ),
    Step(
        N_("Crazy eights"),
        position("diamonds-8 spades-4 spades-9 spades-J", "hearts-6 clubs-K diamonds-3", "hearts-2"),
        (
            Task(
                N_("An 8 goes on anything, and names a suit. Play it, and name your longest: spades."),
                "play diamonds-8",
            ),
        ),
        N_("Now only the named suit, or another 8, can follow. Keep an 8 for when you are stuck."),
    ),
    Step(
        N_("Going out"),
        position("diamonds-6 spades-J", "diamonds-J hearts-9 clubs-K", "diamonds-K"),
        (
            Task(N_("Two cards left. Play the 6: in this game there is nothing to call."), "play diamonds-6"),
            "play diamonds-J",
            Task(N_("Play your last card to win."), "play spades-J"),
        ),
        N_("You won! The first to play all their cards always does."),
    ),
)
