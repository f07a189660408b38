"""Reads a user's file of sheets."""

from bot.rulesets.registry import Registry
from bot.transfer.drafts import Imported
from bot.transfer.files import read_file


def read_sheets(rulesets: Registry, data: bytes, ruleset: str | None, likely: str | None) -> Imported:
    """Returns every sheet in the file, or refuses. `likely` settles a tie between rulesets."""
    models = [each.rules.sheet for each in rulesets]
    likely = likely if likely in rulesets.ids else None
    return read_file(
        data, models, rulesets.catalogue, ruleset=ruleset and rulesets[ruleset].id, likely=likely
    )
