"""Brings a database up to this version's schema."""

import logging
from collections.abc import Callable
from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

log = logging.getLogger(__name__)


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


def require_known(revision: str | None) -> None:
    known = (script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions())
    if revision is not None and revision not in known:
        raise ValueError("it was written by a newer Estoc; upgrade Estoc to open it")


def migrate(connection: Connection, back_up: Callable[[Connection, str], str]) -> None:
    """In the caller's transaction, so that a migration that fails leaves nothing behind."""
    config = alembic_config(connection)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == ScriptDirectory.from_config(config).get_current_head():
        return
    require_known(current)
    if current is not None:
        log.info("Migrating the database. A copy of it as it was is in %s", back_up(connection, current))
    command.upgrade(config, "head")
