"""The schema. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


# SQLite's integers have 64 bits, and a typed number or a button's id may need them all.
_Integer = Integer().with_variant(BigInteger(), "postgresql")


def _fight_key() -> Column[int]:
    """Returns a key column that names a fight. The database's word for a fight is "encounter"."""
    fight = ForeignKey("encounters.id", ondelete="CASCADE")
    return Column("encounter_id", fight, primary_key=True, key="fight_id")


# Times are Unix seconds. `schema` is the version of the JSON in the same row.

facts = Table(
    "facts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text),
    Column("gm_role_id", BigInteger),
    Column("approvals", Boolean, nullable=False),
    Column("log_channel_id", BigInteger),
    Column("sheet_approval", Boolean, nullable=False, server_default=false()),
)

# Servers that the bot is no longer in, and since when it has known.
departures = Table(
    "departures",
    metadata,
    Column("server_id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("ruleset", Text, primary_key=True),
    Column("schema", _Integer, nullable=False),
    Column("data", Text, nullable=False),
)

sheets = Table(
    "sheets",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger, nullable=False),
    Column("ruleset", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("schema", _Integer, nullable=False),
    Column("data", Text, nullable=False),
    # The sheet as its last fight left it.
    Column("last_fought", Text),
    Column("touched_at", BigInteger, nullable=False),
    # Whether it was made while sheets needed approval, and staff have not given it yet.
    Column("unapproved", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("server_id", "owner_id", "folded_name"),
    # Fighters refer to sheets by id, so that of a deleted sheet must never come back.
    sqlite_autoincrement=True,
)

# A change to a sheet that waits for someone's word: its owner's own, or what a fight's GM made lasting.
sheet_proposals = Table(
    "sheet_proposals",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("sheet_id", ForeignKey("sheets.id", ondelete="CASCADE"), nullable=False, index=True),
    # Null for the owner's own change.
    Column("encounter_id", _Integer, key="fight_id"),
    Column("at", BigInteger, nullable=False),
    Column("schema", _Integer, nullable=False),
    # The sheet before and after the change. Both are null for a new sheet.
    Column("before", Text),
    Column("after", Text),
    # Buttons refer to it by id, so an old one must never approve a newer change.
    sqlite_autoincrement=True,
)

sheet_history = Table(
    "sheet_history",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("sheet_id", ForeignKey("sheets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    # Both are null if the bot made the change, or once its author has deleted their data.
    Column("author_id", BigInteger, index=True),
    Column("author_name", Text),
    Column("kind", Text, nullable=False),
    # A list of phrases, as JSON.
    Column("changes", Text, nullable=False),
    # Staff's reason for a rejection, or a fight's title.
    Column("remark", Text, nullable=False),
)

library_entries = Table(
    "library_entries",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("ruleset", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("secret", Boolean, nullable=False),
    # A removed entry stays, so that the sheets that followed it keep its last values.
    Column("removed_at", BigInteger),
    Column("schema", _Integer, nullable=False),
    Column("data", Text, nullable=False),
    UniqueConstraint("server_id", "folded_name", "ruleset", "kind"),
    sqlite_autoincrement=True,
)

sheets_in_use = Table(
    "sheets_in_use",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("owner_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
    Column("sheet_id", ForeignKey("sheets.id", ondelete="CASCADE"), nullable=False, index=True),
)

# Sheet forms that were opened and not yet saved in full. `shown` and `typed` are lists of texts.
sheet_drafts = Table(
    "sheet_drafts",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger, nullable=False, index=True),
    Column("ruleset", Text, nullable=False),
    # Null for a sheet that does not exist yet.
    Column("sheet_id", ForeignKey("sheets.id", ondelete="CASCADE"), index=True),
    Column("shown", Text, nullable=False),
    Column("typed", Text, nullable=False),
    # Null for a whole sheet as text.
    Column("subject", Text),
    sqlite_autoincrement=True,
)

# Each revision of a server's custom rulesets. An `earlier` one is kept while a fight refers to it.
rules_files = Table(
    "rules_files",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("ruleset", Text, nullable=False),
    Column("number", _Integer, nullable=False),
    # `current`, `earlier`, or `removed` for the last revision of a ruleset that sheets still use.
    Column("status", Text, nullable=False),
    Column("installed_at", BigInteger, nullable=False),
    Column("source", Text, nullable=False),
    UniqueConstraint("server_id", "ruleset", "number"),
    # Fights and buttons refer to a revision by id, so that of a deleted one must never come back.
    sqlite_autoincrement=True,
)

fights = Table(
    "encounters",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    # The channel while the fight is open, then null: one open fight a channel.
    Column("occupies", BigInteger, unique=True),
    Column("ruleset", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("opened_at", BigInteger, nullable=False),
    Column("touched_at", BigInteger, nullable=False, index=True),
    Column("closed_at", BigInteger),
    Column("tracker_id", BigInteger),
    # The running deadline, if any: its question or turn, when the scheduler next wakes, and when it ends.
    Column("waiting_on", _Integer),
    Column("wake_at", BigInteger, index=True),
    Column("due_at", BigInteger),
    # When a duel's challenge lapses, or a duelist's request is answered by silence.
    Column("duel_due_at", BigInteger, index=True),
    Column("schema", _Integer, nullable=False),
    Column("state", Text, nullable=False),
    # The revision that it opened with, if its ruleset is a custom one.
    Column("rules_file_id", _Integer),
    sqlite_autoincrement=True,
)

# The state and the journal know users by their seat alone.
seats = Table(
    "seats",
    metadata,
    _fight_key(),
    Column("seat", _Integer, primary_key=True),
    Column("user_id", BigInteger, index=True),
    Column("is_gm", Boolean, nullable=False),
    # As the server last showed it, for logs: a file cannot look a user up.
    Column("user_name", Text),
)

# The last journal entry that a user exported, after which a log is new to them.
bookmarks = Table(
    "bookmarks",
    metadata,
    _fight_key(),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("entry", _Integer, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    _fight_key(),
    Column("entry", _Integer, primary_key=True),
    Column("interaction_id", BigInteger, unique=True),
    Column("at", BigInteger, nullable=False),
    Column("rules_version", _Integer, nullable=False),
    Column("schema", _Integer, nullable=False),
    # JSON, compressed: it is most of what a finished fight takes.
    Column("data", LargeBinary, nullable=False),
    Column("undone_by", _Integer),
    Column("posted", Boolean, nullable=False),
    # Whether the entry ends a turn. Its post then always keeps a button to copy that turn.
    Column("ends_turn", Boolean, nullable=False),
    Column("message_id", BigInteger),
    # The message with the post's results, if its call was sent apart as `message_id`.
    Column("results_message_id", BigInteger),
    # These three let the log find one turn without decoding the others. The first two list fighters' ids.
    Column("starts_turns_of", Text),
    Column("ends_turns_of", Text),
    Column("renames_or_reveals", Boolean, nullable=False, server_default=false()),
    # The last round that the entry starts, if any.
    Column("starts_round", _Integer),
    Index(
        "ix_journal_starts_round",
        "fight_id",
        "entry",
        sqlite_where=text("starts_round IS NOT NULL"),
        postgresql_where=text("starts_round IS NOT NULL"),
    ),
    Index(
        "ix_journal_renames_or_reveals",
        "fight_id",
        "entry",
        sqlite_where=text("renames_or_reveals = 1"),
        postgresql_where=text("renames_or_reveals"),
    ),
    Index(
        "ix_journal_unposted",
        "fight_id",
        sqlite_where=text("posted = 0"),
        postgresql_where=text("NOT posted"),
    ),
)

# The compressed state from before a journal entry.
snapshots = Table(
    "snapshots",
    metadata,
    _fight_key(),
    Column("entry", _Integer, primary_key=True),
    Column("schema", _Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    _fight_key(),
    Column("entry", _Integer, primary_key=True),
    Column("seat", _Integer, nullable=False),
    Column("text", Text, nullable=False),
    # For narration taken from a message: that message, and the character's name if it was proxied.
    Column("message_id", BigInteger),
    Column("speaker", Text),
    UniqueConstraint("fight_id", "message_id"),
)

# Written posts, from their preview on, so that their text outlives a refusal, a restart or an undo.
post_drafts = Table(
    "post_drafts",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger, nullable=False, index=True),
    Column("encounter_id", ForeignKey("encounters.id", ondelete="CASCADE"), key="fight_id", index=True),
    Column("text", Text, nullable=False),
    # The fighter that its author chose, and the readings that they picked, as JSON.
    Column("actor", _Integer),
    Column("picks", Text, nullable=False),
    # For a post that is a message in the channel: that message, and its character if it was proxied.
    Column("message_id", BigInteger, unique=True),
    Column("speaker", Text),
    # Null until it is played. Then its journal entry, or 0 if no undo can take it back.
    Column("played_entry", _Integer),
    sqlite_autoincrement=True,
)

# How far a fight has been copied to its server's log channel.
mirrors = Table(
    "mirrors",
    metadata,
    _fight_key(),
    Column("channel_id", BigInteger, nullable=False),
    Column("thread_id", BigInteger),
    Column("last_entry", _Integer, nullable=False),
    # The last problem that the GM was told about.
    Column("obstacle", Text),
    Column("finished", Boolean, nullable=False),
)

mirrored_posts = Table(
    "mirrored_posts",
    metadata,
    _fight_key(),
    Column("entry", _Integer, primary_key=True),
    Column("message_id", BigInteger, nullable=False),
)

# Rolls made outside any fight's journal.
rolls = Table(
    "rolls",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    # Numbers a channel's rolls. A private roll has none, so that it leaves no gap.
    Column("number", _Integer),
    # Null once its author has deleted their data: the row is then blank, and only holds its number.
    Column("user_id", BigInteger),
    # As the server showed it. Null in the rolls that were made before names were kept.
    Column("user_name", Text),
    Column("interaction_id", BigInteger, unique=True),
    Column("at", BigInteger, nullable=False),
    Column("visibility", Text, nullable=False),
    Column("revealed", Boolean, nullable=False),
    # One of the two: the notation of `/roll`, or the ruleset of a roll from a sheet.
    Column("dice", Text),
    Column("ruleset", Text),
    Column("label", Text, nullable=False),
    Column("schema", _Integer, nullable=False),
    Column("data", Text, nullable=False),
    UniqueConstraint("channel_id", "number"),
    Index(None, "server_id", "user_id"),
    # Buttons refer to rolls by id, so that of a deleted roll must never come back.
    sqlite_autoincrement=True,
)

# Who was GM when a `gm` or `hidden` roll was made: a row for each user, or one for the GM role.
roll_gms = Table(
    "roll_gms",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("roll_id", ForeignKey("rolls.id", ondelete="CASCADE"), nullable=False, index=True),
    # To forget a user, clear this and keep the row: a roll with no row opens to any later GM.
    Column("user_id", BigInteger, index=True),
    Column("role_id", BigInteger),
)

# The owner of a server's shared macros is 0.
macros = Table(
    "macros",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("owner_id", BigInteger, primary_key=True),
    Column("folded_name", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("dice", Text, nullable=False),
)

# A file that waits for its importer to choose a ruleset or to allow overwriting.
pending_imports = Table(
    "pending_imports",
    metadata,
    Column("id", _Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("ruleset", Text),
    Column("data", LargeBinary, nullable=False),
    # Buttons refer to it by id, so an old one must never find a newer file.
    sqlite_autoincrement=True,
)
