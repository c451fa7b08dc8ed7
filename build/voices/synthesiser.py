"""Speaks with the Kokoro-82M model. Its voices are in `kokoro-js`, its makers' npm package."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from environment import FOLDER

from .levels import Samples, after_first_pause
from .phonemes import phonemes

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_PACKAGE_VERSION = "1.2.1"
_PACKAGE_SHA256 = "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860"


class Take(NamedTuple):
    """One way of saying a call."""

    speed: float
    style: int = 0  # a speaker has a style for each length of phrase; this borrows that of a longer one
    ending: str = "!"
    lead_in: str = ""  # an English sentence that is said first, and then cut off


def synthesise(sounds: str, speaker: str, take: Take) -> Samples:
    lead_in = take.lead_in and phonemes(take.lead_in, "en-us") + ". "
    tokens = [_alphabet()[letter] for letter in lead_in + sounds + take.ending]
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]], np.int64),
        "style": _styles(speaker)[len(tokens) + take.style],
        "speed": np.array([take.speed], np.float32),
    }
    samples = np.asarray(_model().run(None, inputs)[0], np.float32).ravel()
    return after_first_pause(samples) if take.lead_in else samples


@cache
def _model() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)


@cache
def _alphabet() -> dict[str, int]:
    return dict(json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"])


@cache
def _styles(speaker: str) -> Samples:
    with tarfile.open(_package()) as package:
        file = package.extractfile(f"package/voices/{speaker}.bin")
        assert file
        return np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)


def _package() -> Path:
    path = FOLDER / f"kokoro-js-{_PACKAGE_VERSION}.tgz"
    if not path.exists():
        npm = shutil.which("npm") or sys.exit("npm is needed, to fetch the model's voices.")
        FOLDER.mkdir(exist_ok=True)
        subprocess.run([npm, "pack", "--silent", f"kokoro-js@{_PACKAGE_VERSION}"], cwd=FOLDER, check=True)
    if hashlib.sha256(path.read_bytes()).hexdigest() != _PACKAGE_SHA256:
        sys.exit(f"{path} is not the package that was expected. Delete it, and try again.")
    return path
