"""The characters that computers play: who each is, and what they say."""

from typing import Literal, NamedTuple

from .i18n import N_

Voice = Literal["woman", "man"]
# A game begins; they give a pick-up; they take a big one; they have one card; they win; they lose.
Occasion = Literal["greets", "attacks", "suffers", "nears", "wins", "loses"]


class Character(NamedTuple):
    name: str  # saved games hold it, so it never changes
    face: str  # a folder in assets/faces
    voice: Voice
    home: str
    about: str
    lines: dict[Occasion, str]  # each is short enough for a bubble, and says nothing of hidden cards


CHARACTERS = (
    Character(
        "Tama",
        "tama",
        "man",
        "New Zealand",
        N_("A cheerful bus driver who plays first and thinks later."),
        {
            "greets": N_("All aboard!"),
            "attacks": N_("Mind the doors!"),
            "suffers": N_("That’s a full bus."),
            "nears": N_("Next stop, home."),
            "wins": N_("Right on time!"),
            "loses": N_("I’ll get the next one."),
        },
    ),
    Character(
        "Ada",
        "ada",
        "woman",
        "United States",
        N_("An engineer who has worked out the odds, and will tell you them."),
        {
            "greets": N_("I’ve run the numbers."),
            "attacks": N_("As calculated."),
            "suffers": N_("A rounding error."),
            "nears": N_("One step remains."),
            "wins": N_("The theory holds!"),
            "loses": N_("I need more data."),
        },
    ),
    Character(
        "Mateo",
        "mateo",
        "man",
        "Argentina",
        N_("An actor, for whom every card is a triumph or a tragedy."),
        {
            "greets": N_("Curtain up!"),
            "attacks": N_("Enter the villain!"),
            "suffers": N_("Oh, the betrayal!"),
            "nears": N_("The final act…"),
            "wins": N_("No flowers, please!"),
            "loses": N_("I blame the script."),
        },
    ),
    Character(
        "Aroha",
        "aroha",
        "woman",
        "New Zealand",
        N_("A kind gardener who apologises, and then does it again."),
        {
            "greets": N_("Lovely day for it."),
            "attacks": N_("Sorry! Not very."),
            "suffers": N_("They grow like weeds."),
            "nears": N_("One leaf left."),
            "wins": N_("Oh! Was that me?"),
            "loses": N_("There’s always spring."),
        },
    ),
    Character(
        "Chidi",
        "chidi",
        "man",
        "Nigeria",
        N_("A law student who objects to everything."),
        {
            "greets": N_("I’ve read the rules."),
            "attacks": N_("Perfectly legal."),
            "suffers": N_("Objection!"),
            "nears": N_("And in closing…"),
            "wins": N_("I rest my case!"),
            "loses": N_("I shall appeal."),
        },
    ),
    Character(
        "Sofía",
        "sofia",
        "woman",
        "Argentina",
        N_("A racing cyclist who wishes that everyone would hurry up."),
        {
            "greets": N_("Try to keep up."),
            "attacks": N_("Coming through!"),
            "suffers": N_("All uphill now."),
            "nears": N_("Final sprint!"),
            "wins": N_("First over the line!"),
            "loses": N_("Rematch. Now."),
        },
    ),
    Character(
        "Wiremu",
        "wiremu",
        "man",
        "New Zealand",
        N_("A retired ferry captain whom nothing has ever hurried."),
        {
            "greets": N_("Calm seas, so far."),
            "attacks": N_("Weather coming."),
            "suffers": N_("Taking on water."),
            "nears": N_("Land in sight."),
            "wins": N_("Safe in harbour."),
            "loses": N_("Tides turn."),
        },
    ),
    Character(
        "Ngozi",
        "ngozi",
        "woman",
        "Nigeria",
        N_("A head teacher who misses nothing."),
        {
            "greets": N_("Sit up, everyone."),
            "attacks": N_("Homework for you."),
            "suffers": N_("See me afterwards."),
            "nears": N_("Pay attention now."),
            "wins": N_("Class dismissed!"),
            "loses": N_("I taught you well."),
        },
    ),
    Character(
        "Lucía",
        "lucia",
        "woman",
        "Argentina",
        N_("A sweet grandmother who shows no mercy."),
        {
            "greets": N_("How does it go, again?"),
            "attacks": N_("A little present, dear."),
            "suffers": N_("At my age!"),
            "nears": N_("Only one? Fancy that."),
            "wins": N_("Beginner’s luck!"),
            "loses": N_("I let you win."),
        },
    ),
    Character(
        "Femi",
        "femi",
        "man",
        "Britain",
        N_("A late-night radio host who never loses his cool."),
        {
            "greets": N_("And we’re live."),
            "attacks": N_("This one’s for you."),
            "suffers": N_("Not my kind of tune."),
            "nears": N_("One more track."),
            "wins": N_("Top of the charts!"),
            "loses": N_("Back after the break."),
        },
    ),
    Character(
        "Kiri",
        "kiri",
        "woman",
        "Britain",
        N_("A drummer who likes a loud table."),
        {
            "greets": N_("One, two, three, four!"),
            "attacks": N_("Boom!"),
            "suffers": N_("Ow, my ears!"),
            "nears": N_("Drum roll…"),
            "wins": N_("Thank you, good night!"),
            "loses": N_("Encore! Encore!"),
        },
    ),
    Character(
        "Greta",
        "greta",
        "woman",
        "Germany",
        N_("A baker who is generous with everything, pick-ups included."),
        {
            "greets": N_("Fresh from the oven!"),
            "attacks": N_("Have some more!"),
            "suffers": N_("I couldn’t eat another."),
            "nears": N_("Just a crumb left."),
            "wins": N_("Piece of cake!"),
            "loses": N_("Well, that fell flat."),
        },
    ),
    Character(
        "Joost",
        "joost",
        "man",
        "Netherlands",
        N_("A birdwatcher who is not always watching the cards."),
        {
            "greets": N_("Oh, have we started?"),
            "attacks": N_("Oops. Was that mine?"),
            "suffers": N_("What a flock!"),
            "nears": N_("Shh. Nobody move."),
            "wins": N_("A rare sighting!"),
            "loses": N_("It flew away."),
        },
    ),
    Character(
        "Walt",
        "walt",
        "man",
        "United States",
        N_("A barber with a story for every hand."),
        {
            "greets": N_("Take a seat, friend."),
            "attacks": N_("Hold still, now."),
            "suffers": N_("I asked for a trim!"),
            "nears": N_("Just a hair to go."),
            "wins": N_("Clean as a whistle!"),
            "loses": N_("It’ll grow back."),
        },
    ),
)
