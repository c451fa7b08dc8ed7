"""Writes down what a recording says, with Whisper. It is told the language, and never the words."""

from functools import cache
from typing import Any

import numpy as np
import torch
import transformers
from scipy.signal import resample_poly

from .levels import RATE, Samples

_WHISPER_RATE = 16_000
_WINDOW_SECONDS = 10  # Whisper pads a call to its window, and its own 30 seconds take four times as long


def transcribe(samples: Samples, language: str, model_name: str) -> str:
    processor, model = _load(model_name)
    after_silence = np.pad(samples, (RATE // 4, 0))  # Whisper can miss a sound at the very start
    resampled = resample_poly(after_silence, _WHISPER_RATE, RATE)
    features = processor(resampled, sampling_rate=_WHISPER_RATE, return_tensors="pt").input_features
    window = features[..., : _WINDOW_SECONDS * 100].to(model.dtype)
    tokens = model.generate(window, language=language, task="transcribe", max_new_tokens=10)
    return str(processor.decode(tokens[0], skip_special_tokens=True)).strip()


@cache
def _load(name: str) -> tuple[Any, Any]:
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = transformers.WhisperForConditionalGeneration.from_pretrained(name, dtype=torch.bfloat16)
    encoder = model.get_encoder()
    positions = model.config.max_source_positions = _WINDOW_SECONDS * 50
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(encoder.embed_positions.weight[:positions])
    return transformers.WhisperProcessor.from_pretrained(name), model
