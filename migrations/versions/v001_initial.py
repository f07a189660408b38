"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "001"
down_revision = None

INTEGER = sa.Integer().with_variant(sa.BigInteger(), "postgresql")


def upgrade() -> None:
    op.create_table(
        "departures",
        sa.Column("server_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", name=op.f("pk_departures")),
    )
    op.create_table(
        "encounters",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("occupies", sa.BigInteger(), nullable=True),
        sa.Column("ruleset", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("opened_at", sa.BigInteger(), nullable=False),
        sa.Column("touched_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.Column("tracker_id", sa.BigInteger(), nullable=True),
        sa.Column("waiting_on", INTEGER, nullable=True),
        sa.Column("wake_at", sa.BigInteger(), nullable=True),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("schema", INTEGER, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_encounters")),
        sa.UniqueConstraint("occupies", name=op.f("uq_encounters_occupies")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_encounters_channel_id"), "encounters", ["channel_id"], unique=False)
    op.create_index(op.f("ix_encounters_server_id"), "encounters", ["server_id"], unique=False)
    op.create_index(op.f("ix_encounters_touched_at"), "encounters", ["touched_at"], unique=False)
    op.create_index(op.f("ix_encounters_wake_at"), "encounters", ["wake_at"], unique=False)
    op.create_table(
        "facts",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_facts")),
    )
    op.create_table(
        "house_rules",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=False),
        sa.Column("schema", INTEGER, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "ruleset", name=op.f("pk_house_rules")),
    )
    op.create_table(
        "macros",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("folded_name", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("dice", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("server_id", "owner_id", "folded_name", name=op.f("pk_macros")),
    )
    op.create_table(
        "pending_imports",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=True),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pending_imports")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_pending_imports_user_id"), "pending_imports", ["user_id"], unique=False)
    op.create_table(
        "rolls",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("number", INTEGER, nullable=True),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("interaction_id", sa.BigInteger(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("visibility", sa.Text(), nullable=False),
        sa.Column("revealed", sa.Boolean(), nullable=False),
        sa.Column("dice", sa.Text(), nullable=True),
        sa.Column("ruleset", sa.Text(), nullable=True),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("schema", INTEGER, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rolls")),
        sa.UniqueConstraint("channel_id", "number", name=op.f("uq_rolls_channel_id_number")),
        sa.UniqueConstraint("interaction_id", name=op.f("uq_rolls_interaction_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_rolls_server_id_user_id"), "rolls", ["server_id", "user_id"], unique=False)
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("language", sa.Text(), nullable=True),
        sa.Column("gm_role_id", sa.BigInteger(), nullable=True),
        sa.Column("approvals", sa.Boolean(), nullable=False),
        sa.Column("log_channel_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_servers")),
    )
    op.create_table(
        "sheets",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("folded_name", sa.Text(), nullable=False),
        sa.Column("schema", INTEGER, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("last_fought", sa.Text(), nullable=True),
        sa.Column("touched_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sheets")),
        sa.UniqueConstraint(
            "server_id", "owner_id", "folded_name", name=op.f("uq_sheets_server_id_owner_id_folded_name")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bookmarks",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("entry", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(
            ["encounter_id"], ["encounters.id"], name=op.f("fk_bookmarks_encounter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("encounter_id", "user_id", name=op.f("pk_bookmarks")),
    )
    op.create_index(op.f("ix_bookmarks_user_id"), "bookmarks", ["user_id"], unique=False)
    op.create_table(
        "journal",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("entry", INTEGER, nullable=False),
        sa.Column("interaction_id", sa.BigInteger(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("rules_version", INTEGER, nullable=False),
        sa.Column("schema", INTEGER, nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.Column("undone_by", INTEGER, nullable=True),
        sa.Column("posted", sa.Boolean(), nullable=False),
        sa.Column("ends_turn", sa.Boolean(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["encounter_id"], ["encounters.id"], name=op.f("fk_journal_encounter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("encounter_id", "entry", name=op.f("pk_journal")),
        sa.UniqueConstraint("interaction_id", name=op.f("uq_journal_interaction_id")),
    )
    op.create_index(
        "ix_journal_unposted",
        "journal",
        ["encounter_id"],
        unique=False,
        sqlite_where=sa.text("posted = 0"),
        postgresql_where=sa.text("NOT posted"),
    )
    op.create_table(
        "mirrored_posts",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("entry", INTEGER, nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["encounter_id"],
            ["encounters.id"],
            name=op.f("fk_mirrored_posts_encounter_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("encounter_id", "entry", name=op.f("pk_mirrored_posts")),
    )
    op.create_table(
        "mirrors",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=True),
        sa.Column("last_entry", INTEGER, nullable=False),
        sa.Column("obstacle", sa.Text(), nullable=True),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["encounter_id"], ["encounters.id"], name=op.f("fk_mirrors_encounter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("encounter_id", name=op.f("pk_mirrors")),
    )
    op.create_table(
        "notes",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("entry", INTEGER, nullable=False),
        sa.Column("seat", INTEGER, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("speaker", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["encounter_id"], ["encounters.id"], name=op.f("fk_notes_encounter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("encounter_id", "entry", name=op.f("pk_notes")),
        sa.UniqueConstraint("encounter_id", "message_id", name=op.f("uq_notes_encounter_id_message_id")),
    )
    op.create_table(
        "roll_gms",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("roll_id", INTEGER, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("role_id", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["roll_id"], ["rolls.id"], name=op.f("fk_roll_gms_roll_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_roll_gms")),
    )
    op.create_index(op.f("ix_roll_gms_roll_id"), "roll_gms", ["roll_id"], unique=False)
    op.create_index(op.f("ix_roll_gms_user_id"), "roll_gms", ["user_id"], unique=False)
    op.create_table(
        "seats",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("seat", INTEGER, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("is_gm", sa.Boolean(), nullable=False),
        sa.Column("user_name", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["encounter_id"], ["encounters.id"], name=op.f("fk_seats_encounter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("encounter_id", "seat", name=op.f("pk_seats")),
    )
    op.create_index(op.f("ix_seats_user_id"), "seats", ["user_id"], unique=False)
    op.create_table(
        "sheet_drafts",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=False),
        sa.Column("sheet_id", INTEGER, nullable=True),
        sa.Column("shown", sa.Text(), nullable=False),
        sa.Column("typed", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["sheet_id"], ["sheets.id"], name=op.f("fk_sheet_drafts_sheet_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sheet_drafts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_sheet_drafts_owner_id"), "sheet_drafts", ["owner_id"], unique=False)
    op.create_index(op.f("ix_sheet_drafts_sheet_id"), "sheet_drafts", ["sheet_id"], unique=False)
    op.create_table(
        "sheets_in_use",
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("sheet_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(
            ["sheet_id"], ["sheets.id"], name=op.f("fk_sheets_in_use_sheet_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("server_id", "owner_id", "channel_id", name=op.f("pk_sheets_in_use")),
    )
    op.create_index(op.f("ix_sheets_in_use_sheet_id"), "sheets_in_use", ["sheet_id"], unique=False)
    op.create_table(
        "snapshots",
        sa.Column("encounter_id", INTEGER, nullable=False),
        sa.Column("entry", INTEGER, nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("schema", INTEGER, nullable=False),
        sa.Column("state", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["encounter_id"], ["encounters.id"], name=op.f("fk_snapshots_encounter_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("encounter_id", "entry", name=op.f("pk_snapshots")),
    )
