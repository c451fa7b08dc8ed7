import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from lastcard_gui.storage.languages import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # as the program does, since every change of scene collects garbage


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real settings of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LASTCARD_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture(autouse=True)
def english():
    yield
    use_language("en")
