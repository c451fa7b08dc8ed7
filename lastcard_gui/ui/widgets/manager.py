"""Makes pygame-gui's manager, which every form shares."""

from functools import lru_cache
from typing import Any

from pygame import Surface
from pygame_gui import UIManager
from pygame_gui.core.interfaces import IUIAppearanceThemeInterface
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.core.utility import set_default_manager

from ...storage.themes import Theme
from ..render.paint import Size
from ..render.style import Style
from .gui_theme import gui_theme


class _NoShapeCache(SurfaceCache):
    """Replaces pygame-gui's cache, which takes 4 to 12 MiB for shapes that here are mostly blank."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.cache_surfaces.clear()

    def add_surface_to_cache(self, surface: Surface, string_id: str) -> None:
        pass


def _remember_theme_ids(theme: IUIAppearanceThemeInterface) -> None:
    """pygame-gui caches these too, but under keys of up to megabytes that it builds again for each widget."""
    build, known = theme.build_all_combined_ids, dict[str, list[str]]()

    def remembered(*ids: Any) -> list[str]:
        if (key := repr(ids)) not in known:
            known[key] = build(*ids)
        return known[key]

    theme.build_all_combined_ids = remembered  # type: ignore[method-assign, assignment]


@lru_cache(maxsize=1)
def shared_manager(size: Size, theme: Theme, text_size: int) -> UIManager:
    """Cached, because loading a theme is slow. Each form clears the manager and uses it again."""
    manager = UIManager(size, gui_theme(Style(size, theme, text_size)), enable_live_theme_updates=False)
    manager.get_theme().shape_cache = _NoShapeCache()
    _remember_theme_ids(manager.get_theme())
    set_default_manager(None)  # or pygame-gui would keep the first one for ever, and the screen on it
    return manager
