"""The tour's map: the route, one player's stars at each stop, and the next card back to be won."""

import math
from functools import partial

import pygame
from pygame import Event, Rect

from ...engine.games import GAMES
from ...shell.shell import Scene, Shell
from ...shell.static_scene import StaticScene
from ...storage.lone_player import lone_player
from ...storage.tour_progress import tour_progress
from ...text.backs import BACK_TITLES
from ...text.local import _, local_language, ngettext
from ...text.names import game_title
from ...tournaments.tour.progress import Progress
from ...tournaments.tour.stops import Stop
from ...ui.cards.deck import preloaded_deck
from ...ui.render import paint, tour_map
from ...ui.render.paint import DrawItem, Point
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..lone_player import add_player_chooser
from ..parts import bar
from ..settings import SettingsScene
from . import markers, route
from .stars import GOLD, star_count
from .stop import TourStop

_TRAVEL_SECONDS = 1.4


class TourMap(StaticScene):
    theme_name = "bach"  # whose dark plates can be read on land and sea alike

    def __init__(self, shell: Shell, back: Scene, before: Progress | None = None) -> None:
        """The player's pin sets out from where it stood with the progress `before`, if that is given."""
        super().__init__(shell)
        self.back = back
        self._before = None if self.settings.reduced_motion else before
        self._travelled = 0.0  # in seconds
        self._visited: Stop | None = None
        tour_progress(shell.data.library).catch_up()

    def build(self) -> None:
        self.shell.close_table()
        preloaded_deck.cache_clear()  # frees the cards of the last table
        style, self.title = self.style, _("The tour")
        profile = lone_player(self.shell.data)
        self.progress = progress = tour_progress(self.shell.data.library).of(profile)
        centres = [tour_map.point(style.size, stop.position) for stop in progress.tour.stops]
        places = [style.box(markers.MEDALLION, markers.MEDALLION, center=each) for each in centres]
        legs, here = route.plan_route(style, places), _current_stop(progress)
        self._pin_point: Point = centres[here]
        self._journey = legs[_current_stop(self._before or progress) : here]
        self._pin = markers.pin(style, self.settings.seats_for_people([profile])[0].face)

        picture = tour_map.picture(style.size)
        route.draw_route(picture, style, legs, len(progress.open_stops))
        self.set_backdrop(picture)
        pin = self._pin.get_rect(midbottom=places[here].midtop)
        self._add_stops(places, route.place_plates(style, places, legs, pin))
        edges = self.window.pad(x=24, y=18)
        self._draw_title(edges.box(400, 60, "topleft"))
        add_player_chooser(self, edges.box(330, 52, "topright").moved(y=4), self._forget_the_journey)
        self._add_next_prize(edges.box(372, 88, "bottomright"))
        self.form.button(edges.box(168, 50, "bottomleft"), Label(_("Back"), "left"), self.escape)
        self.form.has_rows = False

    def _add_stops(self, places: list[Rect], plates: list[Rect]) -> None:
        style, progress = self.style, self.progress
        current = progress.tour.stops[_current_stop(progress)]
        self._plates = list(zip(progress.open_stops, plates, strict=False))
        for stop, place, plate in zip(progress.tour.stops, places, plates, strict=True):
            if stop is current:
                ring = place.inflate(style.px(16), style.px(16))
                glow = paint.halo(ring.size, ring.width / 2, style.px(20), GOLD, 1)
            else:
                glow = paint.halo(place.size, place.width / 2, style.px(12), strength=0.6)
            self.add(
                paint.at(glow, center=place.center),
                (markers.name_plate(style, stop, progress), plate.topleft),
            )
            picture = markers.medallion(self, stop, progress.is_open(stop))
            label = Label(game_title(local_language(), GAMES[stop.id]), picture=picture)
            why_not = partial(self._why_closed, stop)
            button = self.form.button(place, label, partial(self._visit, stop), "disc", why_not=why_not)
            if stop == (self._visited or current):
                self.form.focus_on(button)

    def _why_closed(self, stop: Stop) -> str:
        if (count := stop.stars_needed - self.progress.total) <= 0:
            return ""
        words = ngettext(
            "Win {count} more star to open this stop.", "Win {count} more stars to open this stop.", count
        )
        return words.format(count=count)

    def _draw_title(self, area: Area) -> None:
        style, progress = self.style, self.progress
        total = star_count(style, f"{progress.total} / {progress.tour.most_stars}", Type.HEADING, 32)
        words = style.row([style.text(_("The tour"), Type.TITLE), total], gap=26)
        self.add(
            area.place(style.pill(words, style.theme.panel, style.theme.line, 26, area.height), "midleft")
        )

    def _add_next_prize(self, area: Area) -> None:
        style, progress, prize = self.style, self.progress, self.progress.next_prize
        picture, words = area.pad(left=14, right=22).columns(84, FILL, gap=14)
        shown = prize or progress.tour.prizes[-1]
        self.add(
            *style.panel(area.rect), picture.moved(y=-16).place(markers.back_picture(style, shown.back, 104))
        )
        if progress.prizes:
            words = words.pad(right=34)
            place = area.pad(right=12).box(38, 38, "midright")
            label = Label(_("Choose a card back"), "pencil", icon_only=True)
            self.form.button(place, label, self._show_backs, "round")
        if prize is None:
            self.add(words.pad(y=8).paragraph(_("Every card back is yours."), Type.STRONG, align="midleft"))
            return
        caption, name, share = words.pad(y=8).rows(22, 26, FILL)
        track, count = share.columns(FILL, 84)
        self.add(
            caption.text(_("Next card back"), Type.SMALL, style.theme.quiet_text, "midleft"),
            name.text(_(BACK_TITLES[prize.back]), Type.STRONG, align="midleft"),
            bar(track.box(height=8), style.theme.control),
            *(
                [bar(track.box(height=8), GOLD, progress.total / prize.stars_needed)]
                if progress.total
                else []
            ),
            count.place(
                star_count(style, f"{progress.total}/{prize.stars_needed}", Type.LABEL, 18), "midright"
            ),
        )

    def _visit(self, stop: Stop) -> None:
        self._visited = stop
        self.shell.go(TourStop(self.shell, self, self.back, stop))

    def _show_backs(self) -> None:
        self.shell.go(SettingsScene(self.shell, self, tab="Table"))

    def _forget_the_journey(self) -> None:
        self._visited = self._before = None

    def handle(self, event: Event) -> None:
        """A stop's name opens it, as its picture does."""
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            point = self.form.manager.calculate_scaled_mouse_position(event.pos)
            if stop := next((stop for stop, plate in self._plates if plate.collidepoint(point)), None):
                self._visit(stop)

    def escape(self) -> None:
        self.shell.go(self.back)

    def update(self, seconds: float) -> None:
        self._travelled += min(seconds, 0.05)  # the first frame's time includes drawing the map

    def idle_seconds(self) -> float:
        return 0 if self._journey and self._travelled < _TRAVEL_SECONDS else math.inf

    def draw_items_above(self) -> list[DrawItem]:
        x, y = self._pin_point
        if self._journey and self._travelled < _TRAVEL_SECONDS:
            eased = (1 - math.cos(math.pi * self._travelled / _TRAVEL_SECONDS)) / 2
            leg, share = divmod(eased * len(self._journey), 1)
            x, y = self._journey[min(int(leg), len(self._journey) - 1)].at(share)
        return [paint.at(self._pin, midbottom=(x, y - self.style.px(markers.MEDALLION / 2 - 10)))]


def _current_stop(progress: Progress) -> int:
    """The number of the furthest stop with a star, or of the next one once all its tables are won."""
    stops = progress.open_stops
    furthest = max((number for number, stop in enumerate(stops) if progress.total_at(stop)), default=0)
    is_done = all(progress.stars(table).win for table in stops[furthest].tables)
    return min(furthest + is_done, len(stops) - 1)
