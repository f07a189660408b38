"""Far past each limit, the real bot refuses and names it, in a process short of memory and time."""

import subprocess
import sys
import zipfile

import pytest

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (90,) * 2)
from bot.cli import main
sys.exit(main(sys.argv[1:]))
"""
WEAPONS = "; ".join(f"weapon=W{number}" for number in range(300))
# The rate limit is in tests/ui: a scenario's steps are a second apart.
REFUSED = {
    f"/roll dice:{'1+' * 2900}1": 500,
    f"/roll dice:{'(' * 240}1{')' * 240}": 20,
    "/roll dice:999999999#1d6": 20,
    "/roll dice:999999999999d6": 1000,
    "/roll dice:1000d1000000!>1": 1000,
    "/roll dice:1d999999999999": 1000000,
    "/odds dice:999999999999d6": 1000,
    "/odds dice:1000d1000000!>1": 1000,
    "/gm add name:Rat count:999999999999": 60,
    f"/gm add name:{'x' * 5000}": 64,
    f'/gm add name:Rat values:"{WEAPONS}"': 30,
    f"/gm add name:Rat values:hp={'9' * 5000}": 100000,
    "/gm add name:Rat values:weapon=Dent,damage=999999999d6": 1000,
    "/sheet import file:@huge.csv ruleset:pa": "1 MB",
    "/sheet import file:@bomb.xlsx ruleset:pa": "20 MB",
    "/sheet import file:@rows.csv ruleset:pa": 500,
    "/sheet create ruleset:pa name:OneMore values:hp=1": 500,
}


def roster(rows):
    return "name,hp\n" + "".join(f"N{number},9\n" for number in range(rows))


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's limits")
def test_every_limit_is_a_quick_refusal(tmp_path):
    (tmp_path / "huge.csv").write_text(roster(500_000))
    (tmp_path / "rows.csv").write_text(roster(90_000))
    (tmp_path / "full.csv").write_text(roster(500))
    with (
        zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as bomb,
        bomb.open("xl/workbook.xml", "w") as part,
    ):
        for _ in range(600):
            part.write(b" " * 2**20)
    steps = ["gm: /combat open ruleset:pa", "gm: /sheet import file:@full.csv ruleset:pa"]
    steps += (f'gm: {command}\nexpect refused\nexpect text "{limit}"' for command, limit in REFUSED.items())
    (tmp_path / "limits.scn").write_text("\n".join(steps))
    played = subprocess.run(
        [sys.executable, "-c", CAPPED, "play", tmp_path / "limits.scn"], capture_output=True, text=True
    )
    assert played.returncode == 0, played.stderr[-600:] + played.stdout[-600:]
