"""Sheet forms that are open, so that what was typed outlives a refusal or a restart."""

import json
from dataclasses import asdict, dataclass, field

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.shared.tables import sheet_drafts as drafts
from bot.store.sheets.sheets import Owner

KEPT_PER_OWNER = 20
# The `ruleset` of a draft that holds a refused rules file instead of a sheet.
RULES_FILE = "rules_file"


@dataclass(frozen=True, slots=True)
class FormSubject:
    """The keys that a guided form asks for: the sheet's or, with a `kind`, those of an item."""

    keys: list[str]
    kind: str | None = None
    # The item's name, unless it is a new one.
    item: str | None = None
    # The form asks for no key, and holds the doubtful lines of an import.
    is_mending: bool = False
    # What the library gives the keys that may follow it, as their fields would show it.
    inherited: dict[str, str] = field(default_factory=dict)
    # The effects that the field `effect` offers. With none, it is a box.
    effects: list[str] = field(default_factory=list)
    # Whether it is a library entry's form, and if so whether the entry is to be secret, if that is to change.
    is_entry: bool = False
    secret: bool | None = None


@dataclass(frozen=True, slots=True)
class FormDraft:
    """An open form. `shown` is its boxes' text when they last matched the sheet; `typed`, their text now."""

    id: int
    ruleset: str
    sheet_id: int | None
    shown: tuple[str, ...]
    typed: tuple[str, ...]
    # `None` for the text form, which holds the whole sheet.
    subject: FormSubject | None


async def create(
    connection: AsyncConnection,
    owner: Owner,
    ruleset: str,
    sheet_id: int | None,
    texts: tuple[str, ...],
    subject: FormSubject | None = None,
) -> FormDraft:
    """Stores a new draft, and deletes the owner's oldest: Discord does not tell when a form is closed."""
    dumped = json.dumps(texts)
    statement = insert(drafts).values(
        server_id=owner.server_id,
        owner_id=owner.user_id,
        ruleset=ruleset,
        sheet_id=sheet_id,
        shown=dumped,
        typed=dumped,
        subject=subject and json.dumps(asdict(subject)),
    )
    draft_id: int = (await connection.execute(statement.returning(drafts.c.id))).scalar_one()
    owned = drafts.c.owner_id == owner.user_id
    latest = select(drafts.c.id).where(owned).order_by(drafts.c.id.desc()).limit(KEPT_PER_OWNER)
    await connection.execute(delete(drafts).where(owned, drafts.c.id.not_in(latest)))
    return FormDraft(draft_id, ruleset, sheet_id, texts, texts, subject)


async def find(connection: AsyncConnection, owner: Owner, draft_id: int) -> FormDraft | None:
    query = select(drafts).filter_by(id=draft_id, server_id=owner.server_id, owner_id=owner.user_id)
    row = (await connection.execute(query)).first()
    if row is None:
        return None
    shown, typed = tuple(json.loads(row.shown)), tuple(json.loads(row.typed))
    subject = FormSubject(**json.loads(row.subject)) if row.subject else None
    return FormDraft(row.id, row.ruleset, row.sheet_id, shown, typed, subject)


async def save(connection: AsyncConnection, draft: FormDraft) -> None:
    columns = {"sheet_id": draft.sheet_id, "shown": json.dumps(draft.shown), "typed": json.dumps(draft.typed)}
    await connection.execute(update(drafts).where(drafts.c.id == draft.id).values(columns))


async def forget(connection: AsyncConnection, draft: FormDraft) -> None:
    await connection.execute(delete(drafts).where(drafts.c.id == draft.id))
