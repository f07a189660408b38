"""`make bench`: prints each figure beside its target, and writes them to build/bench.json."""

import asyncio
import json
import operator

from benchmarks import attack, custom, dice, disk, library, load, neighbors
from benchmarks.fights import BUILD

TARGETS = {
    "dice_vs_d20": ("≥", 2),
    "odds_vs_icepool": ("≥", 10),
    "attack_vs_bare_transaction": ("≤", 2),
    "history_10x": ("≤", 1.2),
    "custom_vs_builtin": ("≤", 1.5),
    "library_100x": ("≤", 1.3),
    "load_p99_ms": ("≤", load.P99_MILLISECONDS),
    "load_lost": ("≤", 0),
    "load_capacity": ("≥", load.PER_SECOND),
    "rss_mib": ("≤", 130),
    "bytes_per_command": ("≤", 2048),
    "neighbor_vs_idle": ("≤", 2),
    "neighbor_worst_ms": ("≤", load.P99_MILLISECONDS),
}
_MEASURES = (
    dice.against_d20,
    dice.against_icepool,
    attack.measure,
    library.measure,
    load.measure,
    disk.measure,
    custom.measure,
    neighbors.measure,
)
_MEETS = {"≥": operator.ge, "≤": operator.le}


def main() -> None:
    figures = {}
    for measure in _MEASURES:
        result = measure()
        for key, figure in (result if isinstance(result, dict) else asyncio.run(result)).items():
            verdict = ""
            if key in TARGETS:
                sign, target = TARGETS[key]
                figures[key] = round(figure, 2)
                verdict = f"{sign} {target:<5} {'met' if _MEETS[sign](figure, target) else 'MISSED'}"
            print(f"{key:28}{figure:9.2f}   {verdict}", flush=True)
    (BUILD / "bench.json").write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
