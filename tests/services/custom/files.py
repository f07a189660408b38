"""Installing rules files at a table."""

from pathlib import Path

BRUMES = (Path(__file__).parents[2] / "scenarios/custom/brumes.yaml").read_text(encoding="utf-8")
KITES = (Path(__file__).parents[2] / "scenarios/custom/kites.yaml").read_text(encoding="utf-8")
NAME = "Duel des brumes"
FIGHT = f"""
    p1: /sheet create ruleset:"{NAME}" name:Lyra values:"Force=4; Sort=Givre, Nature=glace; Sort=Dard"
    gm: /combat open ruleset:"{NAME}"
    p1: /combat join
    gm: /gm add name:Orc
    dice Lyra.initiative=6 Orc.initiative=1
    gm: /combat begin
"""


async def install(table, source=BRUMES, user="gm", **options):
    return await table.slash(user, "ruleset install", file=("rules.yaml", source.encode()), **options)


async def installed(table, source=BRUMES, **options):
    shown = await install(table, without_samples(source), **options)
    assert not shown.refused, shown.text
    return shown


def without_samples(source):
    """Spares the trial fights."""
    return source.partition("exemples:")[0]
