"""The built wheel works without the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_migrates_loads_its_cogs_and_plays_in_french(tmp_path):
    # By way of the source distribution, which proves that one too.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python, estoc = (Path(paths["scripts"]) / name for name in ("python", "estoc"))
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        home,
        "install",
        "--no-deps",
        "--no-index",
        wheel,
        cwd=tmp_path,
    )
    # The dependencies are borrowed. Python skips the .pth files of a borrowed folder, the checkout's too.
    (Path(paths["purelib"]) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    for package in ("bot", "cogs", "migrations"):
        found = run(python, "-c", f"import {package}; print({package}.__file__)", cwd=tmp_path)
        assert Path(found.strip()).is_relative_to(home)

    fonts = Path(paths["purelib"]) / "bot" / "text" / "fonts"
    assert {path.name for path in fonts.iterdir()} == {"DejaVuSans.ttf", "LICENSE"}

    starter = Path(paths["purelib"]) / "bot" / "custom" / "starters" / "fr" / "d20.yaml"
    assert "Acier" in run(estoc, "check-rules", starter, cwd=tmp_path)

    shutil.copy(ROOT / "tests" / "scenarios" / "pa-archer.scn", tmp_path)
    assert "Efficacité" in run(estoc, "play", "pa-archer.scn", "--out", "kept", cwd=tmp_path)
    assert (tmp_path / "kept" / "pa-archer" / "estoc.db").is_file()
