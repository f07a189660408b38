"""An attack under a rules file against a `basic` one. `python -m benchmarks.custom` measures memory too."""

import asyncio
import time
from dataclasses import replace
from statistics import fmean

from benchmarks.fights import deliver, request_in, scratch_app
from benchmarks.load import resident_mib
from bot.core.commands.lifecycle import Begin
from bot.core.commands.turn import SubmitAction
from bot.core.engine.autopilot import Auto
from bot.core.engine.questions import SetReactions
from bot.core.engine.roster import AddNpcs
from bot.core.model.commands import Action, Command
from bot.core.sheets.sheet import Gauge
from bot.custom.play.action import CustomAction
from bot.custom.ruleset import compiled
from bot.custom.starters import starter_source
from bot.rulesets.basic.attack import BasicAttack
from bot.services.fights import opening, play
from bot.services.shared.app import App, Request
from bot.store.custom import rules_files
from bot.ui.host.garbage import collect_less_often
from bot.ui.render.embeds import messages_of

FIGHTERS, REPEATS = 12, 1_200
SERVERS, READINGS = 1_000, 10


class _Fight:
    """A fight of sample fighters who never fall, in a server of its own. They play in joining order."""

    def __init__(self, app: App, server_id: int) -> None:
        self._app, self._server_id = app, server_id
        self.names: list[str] = []

    def _request(self) -> Request:
        return replace(request_in(self._server_id), server_id=self._server_id)

    async def install(self, source: str) -> str:
        ruleset = compiled(source).id
        async with self._app.database.writing(self._server_id) as connection:
            await rules_files.add(connection, self._server_id, ruleset, source, at=0)
        return ruleset

    async def open(self, ruleset_id: str, fighters: int, order: str, *reactions: str) -> None:
        app = await self._app.for_server(self._server_id)
        await deliver(app, await opening.open_fight(app, self._request(), ruleset_id, None))
        ruleset = app.rulesets[ruleset_id]
        sample = ruleset.samples("fr").foes[0]
        for number in range(fighters):
            self.names.append(name := f"{sample.name} {self._server_id}-{number}")
            values = {"name": name, ruleset.rules.vital: Gauge.full(100_000), order: 30 - number}
            sheet = sample.with_values(values).model_dump(mode="json", by_alias=True)
            await self.send(AddNpcs(sheet=sheet, side=("players", "foes")[number % 2]))
            await self.send(SetReactions(choices=reactions, actor=name))
        await self.send(Begin())

    async def attack(self, action: Action) -> float:
        return await self.send(SubmitAction(action=action))

    async def send(self, command: Command) -> float:
        """Returns the seconds to find the server's rules, then load, resolve, commit and render a command."""
        request, start = self._request(), time.perf_counter()
        app = await self._app.for_server(self._server_id)
        report = await play.play(app, request, command)
        if report.public is not None:
            messages_of(report.public)
        seconds = time.perf_counter() - start
        await deliver(app, report)
        return seconds


async def measure() -> dict[str, float]:
    """Returns mean times of an attack that is parried or not, and ends its turn. The two fights alternate."""
    async with scratch_app() as app:
        built_in, custom = _Fight(app, 1), _Fight(app, 2)
        await built_in.open("basic", FIGHTERS, "dex", "parry", "none", "pass")
        await custom.open(
            await custom.install(starter_source("d100", "fr")), FIGHTERS, "vitesse", "parer", "encaisser"
        )
        collect_less_often()
        times = []
        for turn in range(1, REPEATS + 1):
            basic = await built_in.attack(BasicAttack(target=built_in.names[turn % FIGHTERS]))
            times.append(
                (
                    basic,
                    await custom.attack(CustomAction(action="Frapper", target=custom.names[turn % FIGHTERS])),
                )
            )
    basic, own = map(fmean, zip(*times, strict=True))
    return {"custom_vs_builtin": own / basic, "custom_attack_ms": 1000 * own, "basic_attack_ms": 1000 * basic}


async def _memory() -> None:
    """Prints the memory as servers that each have their own file play a few turns."""
    async with scratch_app() as app:
        collect_less_often()
        for server_id in range(1, SERVERS + 1):
            fight = _Fight(app, server_id)
            ruleset = await fight.install(starter_source("d20", "fr").replace("Acier", f"Acier {server_id}"))
            await fight.open(ruleset, 2, "agilite")
            for _ in range(2):
                await fight.send(Auto())
            if server_id % (SERVERS // READINGS) == 0:
                print(f"{server_id:6} servers {resident_mib():8.1f} MiB", flush=True)


if __name__ == "__main__":
    print(asyncio.run(measure()))
    asyncio.run(_memory())
