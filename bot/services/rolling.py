"""`/roll`."""

from bot.core.dice.parser import parse
from bot.core.dice.roller import roll
from bot.core.names import one_line
from bot.core.sheet import Gauge, Sheet, field_specs
from bot.services import characters, config
from bot.services.app import App, Request
from bot.services.posts import Post, Report
from bot.text.document import Line, Tone, document, text
from bot.text.rolls import roll_lines


async def roll_dice(app: App, request: Request, dice: str, label: str | None) -> Report:
    notation = parse(dice)
    async with app.database.reading() as connection:
        language = await config.public_language(connection, request)
        values = (
            _numbers((await characters.choose(app, connection, request, None)).sheet) if notation.keys else {}
        )
    lines = roll_lines(app.rulesets.voice(language), roll(notation, app.dice, values))
    heading = [Line(text(one_line(label)), "heading")] if label and one_line(label) else []
    return Report(Post(document(*heading, *lines, tone=Tone.ACTION)))


def _numbers(sheet: Sheet) -> dict[str, int]:
    values = {key: sheet.value(key) for key in (*field_specs(type(sheet)), *sheet.derived())}
    figures = {key: value.current if isinstance(value, Gauge) else value for key, value in values.items()}
    return {key: figure for key, figure in figures.items() if type(figure) is int}
