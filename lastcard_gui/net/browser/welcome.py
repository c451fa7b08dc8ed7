"""What a page is told before it has a seat."""

from functools import cache

from ...engine.games import GAMES, rules_for
from ...storage.languages import languages
from ...text.cast import ANIMALS
from ...text.names import LONGEST_NAME, game_blurb, game_title
from ...text.summary import LEVEL_NAMES
from ..client.wording import EMOTES
from .cards import showcase
from .messages import Game, Named, Welcome


@cache
def welcome(code: str, opens_tables: bool) -> Welcome:
    language = languages()[code]
    _ = language.gettext
    games = (
        Game(
            id=game.id,
            title=game_title(language, game),
            blurb=game_blurb(language, game),
            seats=tuple(game.seats),
            art=rules_for(game, game.seats[0]).pack.art,
            cards=showcase(rules_for(game, game.seats[0])),
        )
        for game in GAMES.values()
    )
    return Welcome(
        language=code,
        opens_tables=opens_tables,
        games=tuple(games),
        faces=tuple(Named(face, _(animal.title)) for face, animal in ANIMALS.items()),
        emotes=tuple(Named(emote, _(words)) for emote, words in EMOTES.items()),
        levels=tuple(Named(level, _(name)) for level, name in LEVEL_NAMES.items()),
        longest_name=LONGEST_NAME,
    )
