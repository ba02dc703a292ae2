"""Write the speaker model's weights, from the checkpoint in Resemblyzer's own package.

    python -m scripts.data.speaker_model PRETRAINED.pt

It needs torch. The weights are not changed, beyond being rounded to 16 bits.
"""

import argparse
from pathlib import Path

import numpy as np
import torch

from voicehang.hearing.speakers.encoder import WEIGHTS

FORMAT = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkpoint", type=Path)
    state = torch.load(parser.parse_args().checkpoint, "cpu", weights_only=True)["model_state"]
    arrays = {
        name: tensor.half().numpy()
        for name, tensor in state.items()
        if name.startswith(("lstm.", "linear."))
    }
    np.savez_compressed(WEIGHTS, format=FORMAT, **arrays)


if __name__ == "__main__":
    main()
