"""What stands on the map: a stop's medallion and name plate, the player's pin, and a card back to be won."""

import pygame
from pygame import Surface

from ...engine.games import GAMES
from ...shell.static_scene import StaticScene
from ...storage.themes import theme
from ...text.local import local_language, ngettext
from ...text.names import game_title
from ...tournaments.tour.progress import Progress
from ...tournaments.tour.stops import Stop
from ...ui.cards import cardart
from ...ui.render import felt, paint
from ...ui.render.faces import face
from ...ui.render.style import Style, Type
from ...ui.widgets.layout import FILL, Area
from ..games.tiles import deck_of, showcase
from .stars import GOLD, star_row

MEDALLION = 80  # across, with its rim
PLATE_SIZE = (152, 50)
PIN_SIZE = (58, 70)


def medallion(scene: StaticScene, stop: Stop, is_open: bool) -> Surface:
    """The stop's table, with its game's cards on it. While it is closed, it is grey and has a padlock."""
    style = scene.style
    whole = Area.sized(style, MEDALLION - 9, MEDALLION - 9)
    side = whole.pixel_width
    table = felt.thumbnail((round(side * 3.6), round(side * 2.25)), theme(stop.place)).convert_alpha()
    cloth = table.subsurface(whole.rect.move_to(center=table.get_rect().center))
    game = GAMES[stop.id]
    fan = deck_of(scene, game, 92).fan(showcase(game)[:2], step=0.5, turn=18)
    picture = whole.collage([whole.place(cloth), whole.place(pygame.transform.smoothscale_by(fan, 0.5))])
    if not is_open:
        picture = pygame.transform.grayscale(picture)
        picture.fill("#4c5c70", special_flags=pygame.BLEND_RGB_MULT)
        picture = whole.collage([whole.place(picture), whole.place(style.icon("lock", 36, paint.CREAM))])
    return paint.framed(picture, side, "none", 0)


def name_plate(style: Style, stop: Stop, progress: Progress) -> Surface:
    """The game's name, over each table's stars, or over the number that would open the stop."""
    whole, colours, is_open = Area.sized(style, *PLATE_SIZE), style.theme, progress.is_open(stop)
    name, detail = whole.pad(x=6, top=3, bottom=5).rows(FILL, 19)
    if is_open:
        below = style.row([star_row(style, 14, progress.stars(table)) for table in stop.tables], gap=3)
    else:
        words = ngettext("Needs {count} star", "Needs {count} stars", stop.stars_needed)
        below = style.line(words.format(count=stop.stars_needed), Type.TINY, detail.width, colours.accent)
    is_complete = all(all(progress.stars(table)) for table in stop.tables)
    return whole.collage(
        [
            whole.rounded(11, colours.panel, GOLD if is_complete else colours.line, 2 if is_complete else 1),
            name.text(
                f"{progress.tour.stops.index(stop) + 1}  {game_title(local_language(), GAMES[stop.id])}",
                Type.LABEL,
                colours.text if is_open else colours.quiet_text,
            ),
            detail.place(below),
        ]
    )


def pin(style: Style, face_name: str) -> Surface:
    """A face on a pin, whose tip is at the middle of the picture's lower edge."""
    whole = Area.sized(style, *PIN_SIZE)
    outline = "M29 68L13 50A27 27 0 1 1 45 50Z"
    shape = f'<path d="{outline}" fill="{GOLD}" stroke="#5a3208" stroke-width="2" stroke-linejoin="round"/>'
    body = paint.drawn(whole.pixel_size, f'<g transform="scale({style.unit})">{shape}</g>')
    head = whole.box(height=57, align="midtop")
    return whole.collage([whole.place(body), head.place(face(style, face_name, 46, "pleased"))])


def back_picture(style: Style, back: str, height: float) -> Surface:
    """A card back, a little askew."""
    card = paint.premultiplied(cardart.back(back, style.px(height)))
    return paint.turned(paint.shadowed(card, cardart.CORNER * card.height, style.px(5)), -7)
