"""The manual's example fights: each page has a scenario, cut into scenes that it quotes and pictures."""

import re
from dataclasses import dataclass
from pathlib import Path

from bot.rulesets.registry import installed
from bot.sandbox import script
from bot.sandbox.parser import parse_scenario
from bot.sandbox.table import MANAGER

ROOT = Path(__file__).parents[2]
PAGES = {"players": "en", "gm": "en", "staff": "en", "joueurs": "fr", "mj": "fr", "equipe": "fr"}

_HEADING = re.compile(r"^# scene (\w+), seen by (\w+)$", re.MULTILINE)
_WORDS = {
    "en": {"slash": "{}: `{}`", "click": "{} presses **{}**", "wait": "{} hours pass", "yes": "True"},
    "fr": {"slash": "{} : `{}`", "click": "{} appuie sur **{}**", "wait": "{} heures passent", "yes": "Vrai"},
}


@dataclass(frozen=True)
class Scene:
    name: str
    viewer: str
    before: script.Scenario
    scenario: script.Scenario


def page_path(page):
    return ROOT / "docs" / "manual" / f"{page}.md"


def scenes_of(page):
    text = (ROOT / "tests" / "scenarios" / "manual" / f"{page}.scn").read_text(encoding="utf-8")
    headings = list(_HEADING.finditer(text))
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    return [
        Scene(*h.groups(), parse_scenario(text[: h.start()]), parse_scenario(text[h.start() : end]))
        for h, end in zip(headings, ends, strict=True)
    ]


def name_in(language, spec):
    return (spec.get("name_localizations") or {}).get(language, spec["name"])


def quote(step, table, language):
    """The step, about to be played, as its user would see it in Discord."""
    words = _WORDS[language]
    match step:
        case script.Slash():
            user = "Staff" if step.user == MANAGER else step.user
            return words["slash"].format(user, _command(step, table.simulator.commands(), language))
        case script.Click(user, key):
            labels = [o.label for message in table.history(user) for o in message.options if o.key == key]
            return words["click"].format(user, labels[-1])
        case script.Wait(seconds):
            return words["wait"].format(int(seconds // 3600))
    raise ValueError(f"The manual has no wording for {step}")


def _command(step, specs, language):
    typed = []
    for word in step.command.split():
        spec = next(spec for spec in specs if spec["name"] == word)
        typed.append(name_in(language, spec))
        specs = spec.get("options", [])
    for option, value in step.options.items():
        spec = next(spec for spec in specs if spec["name"] == option)
        # A choice may end with a hint in parentheses.
        shown = {
            choice["value"]: name_in(language, choice).partition(" (")[0]
            for choice in spec.get("choices", [])
        }
        if option == "ruleset":
            shown[value] = str(installed().voice(language).plain(f"{value}-name"))
        shown["yes"] = _WORDS[language]["yes"]
        typed.append(f"{name_in(language, spec)}:{shown.get(value, value)}")
    return "/" + " ".join(typed)
