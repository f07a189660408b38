import json

from bot.rulesets.registry import installed as built_in
from bot.services.log.verify import verify
from tests.services.custom.files import BRUMES, FIGHT, NAME, installed
from tests.services.log.exports import exported

WITHOUT_FORCE = BRUMES.replace("Force", "Poigne").replace("Prix", "Tarif").replace("glace", "givre")


async def test_a_fight_keeps_its_revision_and_its_log_verifies_anywhere(table, play):
    await installed(table)
    await play(FIGHT + "dice Lyra.roll=5 Orc.against=1\np1: /act action:Cogner")
    await installed(table, WITHOUT_FORCE.replace("Cogner", "Taper"))
    await play(f"""
        restart
        dice Lyra.damage=1
        gm: click Encaisser
        expect Orc.PV=9
        gm: /gm undo
        dice Lyra.roll=5 Orc.against=1
        p1: /act action:Cogner
        expect prompt Orc Encaisser Parade Esquive
        gm: click Parade
        p2: /sheet create ruleset:"{NAME}" name:Bran values:"Poigne=9; Vigueur=1"
        p2: /combat join
        expect Bran.Force=2 Bran.PV=12
        p2: /help topic:"{NAME}"
        expect text "has changed since it opened"
        gm: /gm adjust target:Bran values:PV-5
        gm: /combat close
        expect Bran.Poigne=9 Bran.PV=7
    """)
    log = await exported(table, "gm", "json")
    assert verify(log.encode(), built_in()).difference is None
    forged = json.loads(log)
    forged["rules_file"] = forged["rules_file"].replace("Lame + marge", "Lame")
    assert verify(json.dumps(forged).encode(), built_in()).difference.key == "verify-differs"


async def test_what_a_revision_drops_comes_back_with_a_later_one(table, play):
    await installed(table)
    await play(f"""
        gm: /library add ruleset:"{NAME}" kind:Sort name:Foudre values:Prix=5
        p1: /sheet create ruleset:"{NAME}" name:Lyra values:"Force=3; Sort=Givre, Prix=4, Nature=glace"
        p1: /sheet set values:"Force=7; Sort=Foudre"
    """)
    await installed(table, WITHOUT_FORCE)
    await play(f"""
        p1: /sheet set values:"Agilité=5; Sort=Givre, Puissance=3d6"
        expect no text Force
        p1: /sheet history
        expect text "Force 3 ⇒ 7"
        gm: /library add ruleset:"{NAME}" kind:Sort name:Foudre values:Tarif=9
        p1: /sheet show
        expect text "tarif 9"
    """)
    assert "set aside" in await installed(table, f"estoc: 1\nnom: {NAME}\ncaractéristiques: {{Agilité: 1}}")
    await play("p1: /sheet set values:Agilité=6\ngm: /library list\nexpect no text Foudre")
    await installed(table)
    await play("""
        p1: /sheet show
        expect Lyra.Force=7 Lyra.Agilité=6
        expect text "puissance 3d6, prix 4, nature glace"
        expect text "prix 5"
    """)


async def test_a_wounded_gauge_follows_its_formula_unless_the_sheet_set_its_own(table, play):
    await installed(table)
    await play(f"""
        p1: /sheet create ruleset:"{NAME}" name:Lyra values:"PV=10/16; Mana=9"
        p1: /sheet set values:Vigueur=5
        expect text "PV 14/20 · Mana 9/9"
    """)
