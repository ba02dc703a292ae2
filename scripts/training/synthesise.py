"""The synthetic voices, which say letters, phrases, near misses and other talk."""

import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from scripts.rig import kokoro as kokoro_voices
from scripts.training import corpus
from scripts.training.prompts import PromptGenerator
from scripts.training.recipe import Recipe, load_recipe

# The sounds of much Indian English, which many other accents share in part.
INDIAN = {"e\u026a": "e\u02d0", "o\u028a": "o\u02d0", "ə\u028a": "o\u02d0", "ɹ": "r", "v": "\u028b"}
VARIANTS = "m1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3 Andy Annie linda steph max"

Spoken = Iterator[tuple[np.ndarray, int]]  # each text's audio, with its sample rate


def respell(text: str, spellings: dict[str, str]) -> str:
    """Respell the words that an engine would misread, such as the letter A."""
    words = []
    for word in text.split():
        bare = word.rstrip(",.?!")
        said = spellings.get(bare, bare.upper() if len(bare) == 1 else bare)
        words.append(said + word[len(bare) :])
    return " ".join(words)


def espeak(recipe: Recipe, _: str, texts: list[str], rng: random.Random, out: Path) -> Spoken:
    """Say each text in a random accent, voice, speed and pitch."""
    for text in texts:
        voice = f"{rng.choice(recipe.accents)}+{rng.choice(VARIANTS.split())}"
        options = ["-v", voice, "-s", str(rng.randint(115, 195)), "-p", str(rng.randint(25, 80))]
        subprocess.run(["espeak-ng", *options, "-w", out / "0.wav", text], check=True)
        yield soundfile.read(out / "0.wav", dtype="float32")


def flite(_: Recipe, voice: str, texts: list[str], rng: random.Random, out: Path) -> Spoken:
    """Say each text at a random speed."""
    for text in texts:
        stretch = f"duration_stretch={rng.uniform(0.9, 1.35):.2f}"
        command = ["flite", "-voice", voice, "--setf", stretch, "-t", text, "-o", f"{out}/0.wav"]
        subprocess.run(command, check=True)
        yield soundfile.read(out / "0.wav", dtype="float32")


def kokoro(recipe: Recipe, _: str, texts: list[str], rng: random.Random, out: Path) -> Spoken:
    """Say each text in a random voice, half of the time blended with another.

    The voices of other languages give foreign accents.
    """
    voices = kokoro_voices.voices(out.parents[1])
    names = sorted(set(voices) - set(kokoro_voices.SET_ASIDE))
    weights = [recipe.kokoro_weights.get(name[0], 1) for name in names]
    for text in texts:
        name, other = rng.choices(names, weights, k=2)
        blend = max(rng.uniform(-0.5, 0.5), 0)
        if recipe.language.code == "en":
            sounds = _english(text, name, rng)
        else:
            sounds = kokoro_voices.phonemes(text, rng.choice(recipe.accents))
        voice = voices[name] * (1 - blend) + voices[other] * blend
        yield kokoro_voices.say(sounds, voice, rng.uniform(0.8, 1.1)), kokoro_voices.RATE


def _english(text: str, voice: str, rng: random.Random) -> str:
    """Return the phonemes of English text. A foreign voice often gets an Indian accent."""
    accent = "en-us" if voice[0] == "a" else "en-gb"
    sounds = kokoro_voices.phonemes(text, accent).replace("həm", "hmm")
    if voice[0] not in "ab" and rng.random() < 0.6:
        for usual, accented in INDIAN.items():
            sounds = sounds.replace(usual, accented)
    return sounds


def piper(_: Recipe, voice: str, texts: list[str], rng: random.Random, out: Path) -> Spoken:
    """Say each text at a random speed, and with a random amount of variation."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice, SynthesisConfig

    locale, person, quality = voice.split("-")
    name = f"en/{locale}/{person}/{quality}/{voice}.onnx"
    model = hf_hub_download("rhasspy/piper-voices", name)
    speaker = PiperVoice.load(model, hf_hub_download("rhasspy/piper-voices", name + ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    speaker.session = onnxruntime.InferenceSession(model, options)
    for text in texts:
        config = SynthesisConfig(
            length_scale=rng.uniform(0.95, 1.4),
            noise_scale=rng.uniform(0.4, 0.8),
            noise_w_scale=rng.uniform(0.4, 0.9),
        )
        chunks = list(speaker.synthesize(text, config))
        yield np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


ENGINES = {"espeak": espeak, "flite": flite, "kokoro": kokoro, "piper": piper}


def trim(audio: np.ndarray) -> np.ndarray:
    """Cut off the ends that are 40 dB below the peak, leaving 20 ms of each."""
    level = np.sqrt(np.convolve(audio**2, np.ones(160) / 160, "same"))
    loud = np.flatnonzero(level >= level.max() / 100)
    return audio[max(loud[0] - 320, 0) : loud[-1] + 320]


def synthesise(code: str, work: Path, name: str) -> None:
    """Store one voice's clips in `work`, unless they are there."""
    engine, voice = name.split(":")
    if (path := work / f"{engine}-{voice}.clips").exists():
        return
    recipe = load_recipe(code)
    rng = random.Random(name)
    prompts = PromptGenerator(recipe, rng).prompts(recipe.voices[name], costly=engine == "kokoro")
    texts = [
        respell(text + rng.choice("....?!"), recipe.respellings[engine]) for _, text in prompts
    ]
    with tempfile.TemporaryDirectory(dir=work) as out:
        spoken = ENGINES[engine](recipe, voice, texts, rng, Path(out))
        clips = [
            corpus.make_clip(trim(soxr.resample(audio, rate, 16000)), label, text, name, engine)
            for (label, text), (audio, rate) in zip(prompts, spoken, strict=True)
            if np.isfinite(audio).all()
        ]
    corpus.save(clips, path)
    print(name, len(clips), "clips", flush=True)
