"""Trims a recording and sets its loudness, and checks both."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 24_000
LEVEL = 0.08  # the root mean square of a whole recording, where full scale is 1
HIGHEST_PEAK = 0.88
SHORTEST_SECONDS, LONGEST_SECONDS = 0.25, 1.6
_BLOCK = RATE // 100
_SILENCE = 0.015  # of the loudest block; any higher would cut off a final "s" or "t"


def after_first_pause(samples: Samples) -> Samples:
    """All of the samples if there is no pause, so that the recogniser rejects them."""
    loudness = _loudness(samples)
    speech = np.flatnonzero(loudness > 0.2)
    quiet = np.flatnonzero(loudness < _SILENCE)
    pauses = quiet[(speech[0] < quiet) & (quiet < speech[-1])]
    return samples[(pauses[0] + 1) * _BLOCK :] if pauses.size else samples


def trimmed_and_levelled(samples: Samples) -> Samples:
    heard = np.flatnonzero(_loudness(samples) > _SILENCE)
    kept = samples[max(0, heard[0] - 3) * _BLOCK : (heard[-1] + 6) * _BLOCK]
    kept = kept - kept.mean()
    kept[:_BLOCK] *= np.linspace(0, 1, _BLOCK)
    kept[-3 * _BLOCK :] *= np.linspace(1, 0, 3 * _BLOCK)
    return np.asarray(kept * LEVEL / kept.std(), np.float32)


def fault_in(samples: Samples) -> str | None:
    """What is wrong with a recording as it is decoded, since compression can raise its peaks."""
    if np.abs(samples).max() > HIGHEST_PEAK:
        return "too near to clipping"
    if not 0.9 < samples.std() / LEVEL < 1.1:
        return "too loud or too quiet"
    if not SHORTEST_SECONDS < len(samples) / RATE < LONGEST_SECONDS:
        return "too long or too short"
    if min(samples[: RATE // 5].std(), samples[-RATE // 4 :].std()) < 0.003:
        return "begins or ends with silence"
    return None


def _loudness(samples: Samples) -> Samples:
    """Of each block, as a share of the loudest."""
    blocks = samples[: len(samples) // _BLOCK * _BLOCK].reshape(-1, _BLOCK).std(axis=1)
    return np.asarray(blocks / blocks.max(), np.float32)
