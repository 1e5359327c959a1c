"""A small sentence model, which finds a ruling from other words than its own. Search works without it."""

import os
import shutil
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from rulings.work.once import made_once

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
DIMENSIONS = 384
Vectors = NDArray[np.float32]


class Model:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Workers share the cores.
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(str(folder / FILES[0]), options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(folder / FILES[1]).compile()
        self._truncation = Truncation(128)
        self.meaning = lru_cache(maxsize=64)(lambda text: self.embed([text])[0])  # One search asks more than once.

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors. One text at a time: a quantised model's output depends on the rest of its batch."""
        vectors = np.zeros((len(texts), DIMENSIONS), np.float32)
        for row, text in enumerate(texts):
            ids = np.array([self._tokenizer.encode(text, padding=None, truncation=self._truncation).ids], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
        return vectors


@cache
def can_run() -> bool:
    """ONNX Runtime is not built for every system."""
    return find_spec("onnxruntime") is not None


def is_installed() -> bool:
    return can_run() and all(os.path.isfile(f"{settings.SEARCH_MODEL_DIR}/{name}") for name in FILES)


def model() -> Model | None:
    return _load(Path(settings.SEARCH_MODEL_DIR)) if is_installed() else None


@made_once
def _load(folder: Path) -> Model:
    return Model(folder)


def install(source: Path | None = None) -> None:
    """Copy the model into place from a folder, or else from Hugging Face."""
    if source is None:
        from huggingface_hub import hf_hub_download

        *_, tokenizer = (hf_hub_download(REPOSITORY, name, revision=REVISION) for name in FILES)
        source = Path(tokenizer).parent
    Model(source).embed(["It loads and runs."])
    for name in FILES:
        target = Path(settings.SEARCH_MODEL_DIR) / name
        target.parent.mkdir(parents=True, exist_ok=True)
        Path(shutil.copyfile(source / name, target.with_suffix(".part"))).replace(target)
