"""`python -m tests.fuzz dice|values|pasted|rules|formula [libFuzzer flags]`, with atheris installed."""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bot"]):
    from tests.fuzz.targets import SEEDS, TARGETS

name, *flags = sys.argv[1:]
corpus = Path(tempfile.mkdtemp(prefix="estoc-fuzz-"))
for index, seed in enumerate(SEEDS[name]):
    (corpus / str(index)).write_text(seed, encoding="utf-8")
atheris.Setup(
    [
        name,
        str(corpus),
        f"-artifact_prefix={corpus}/",
        f"-max_len={3000 if name == 'rules' else 600}",
        "-timeout=5",
        *flags,
    ],
    lambda data: TARGETS[name](data.decode("utf-8", "ignore")),
)
atheris.Fuzz()
