"""Adds the rules files of custom rulesets."""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"

_INTEGER = sa.Integer().with_variant(sa.BigInteger(), "postgresql")


def upgrade() -> None:
    op.create_table(
        "rules_files",
        sa.Column("id", _INTEGER, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=False),
        sa.Column("number", _INTEGER, nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("installed_at", sa.BigInteger(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rules_files")),
        sa.UniqueConstraint(
            "server_id", "ruleset", "number", name=op.f("uq_rules_files_server_id_ruleset_number")
        ),
        sqlite_autoincrement=True,
    )
    op.add_column("encounters", sa.Column("rules_file_id", _INTEGER))
