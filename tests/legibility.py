"""Follows each piece of text into the pictures that it is pasted in.

That tells a test which words are on the screen, and whether any of them cannot be read.
"""

from itertools import combinations
from weakref import WeakKeyDictionary

from pygame import Rect

from lastcard_gui.ui.render import lettering, paint, typesetting
from lastcard_gui.ui.widgets.page import Page

NARROWEST = 0.9  # of their natural width, once letters are as small as they go


class Proofreader:
    def __init__(self, monkeypatch):
        self.faults = set()
        self.read = set()  # every piece of text that has been drawn
        self._ink = WeakKeyDictionary()  # for a picture, the words in it and where they are
        self._on_page = WeakKeyDictionary()  # the same for a form's scrolling page
        line, paragraph, collage, put = lettering.line, lettering.paragraph, paint.collage, Page.put

        def read_line(text, face, size, colour, room=0, least=0):
            natural = typesetting.width(text, face, least or int(size * lettering.SMALLEST))
            if room and room < NARROWEST * natural:
                self.faults.add(f"squeezed: {text}")
            return self._note(text, line(text, face, size, colour, room, least))

        def read_paragraph(text, *style):
            return self._note(text, paragraph(text, *style))

        def read_collage(size, draw_items):
            draw_items = list(draw_items)
            surface = collage(size, draw_items)
            self._ink[surface] = self._checked(draw_items, surface.get_rect())
            return surface

        def read_page(page, draw_item):
            ink = self._checked([draw_item], Rect(0, 0, page.pixel_width, 10**6))
            self._on_page.setdefault(page.form, []).extend(ink)
            put(page, draw_item)

        read_line.cache_clear, read_paragraph.cache_clear = line.cache_clear, paragraph.cache_clear
        monkeypatch.setattr(lettering, "line", read_line)
        monkeypatch.setattr(lettering, "paragraph", read_paragraph)
        monkeypatch.setattr(paint, "collage", read_collage)
        monkeypatch.setattr(Page, "put", read_page)

    def words_on_screen(self, player):
        """Each piece of text in the window and on its scrolling page, apart from the buttons' labels."""
        ink = [each for picture, _corner in player.shell.draw_items() for each in self._ink.get(picture, ())]
        return [words for words, _place in ink + self._on_page.get(player.shell.form, [])]

    def look_at(self, player):
        """Words must not run into each other, under a button or off the window, nor buttons overlap."""
        form, window = player.shell.form, player.shell.style.window
        ink = self._checked(player.scene.draw_items(), window)
        buttons = [each for each in player.buttons() if each.ui_container is form.root]
        self._check_apart([(each.label.words, Rect(each.rect)) for each in buttons])
        for words, place in ink:
            self.faults |= {
                f"under {each.label.words}: {words}" for each in buttons if place.colliderect(each.rect)
            }

    def _note(self, words, surface):
        self.read.add(words)
        if surface not in self._ink:
            self._ink[surface] = [(words, surface.get_bounding_rect(64))] if words.strip() else []
        return surface

    def _checked(self, draw_items, bounds):
        ink = [
            (words, place.move(corner))
            for image, corner in draw_items
            for words, place in self._ink.get(image, ())
        ]
        self.faults |= {f"clipped: {words}" for words, place in ink if not bounds.contains(place)}
        self._check_apart(ink)
        return ink

    def _check_apart(self, things):
        for (one, here), (other, there) in combinations(things, 2):
            if here.colliderect(there):
                self.faults.add(f"overlapping: {one} / {other}")
