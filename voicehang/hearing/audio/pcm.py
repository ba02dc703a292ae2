"""The one form that sound has inside hearing: mono, 16 kHz, 32-bit floats."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000  # samples a second

Audio = NDArray[np.float32]  # mono, at RATE, within -1 and 1
