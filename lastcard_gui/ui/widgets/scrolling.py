"""Reads and sets how far one of pygame-gui's panes is scrolled, in pixels."""

from pygame_gui.elements import UIScrollingContainer


def offset_of(pane: UIScrollingContainer) -> int:
    return -int(pane.scrollable_container.relative_rect.y)


def scroll(pane: UIScrollingContainer, offset: float) -> None:
    if bar := pane.vert_scroll_bar:
        content = pane.scrollable_container
        offset = max(0, min(offset, content.rect.height - pane.rect.height))
        bar.set_scroll_from_start_percentage(offset / content.rect.height)
        bar.has_moved_recently = False  # or the pane would move again, to a rounded place
        content.set_relative_position((0, -round(offset)))
