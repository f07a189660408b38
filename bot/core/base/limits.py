"""The sizes past which a request is refused."""

NOTATION_LENGTH = 500
NESTING = 20
ROLLS_PER_COMMAND = 10
REPEATS = 20
DICE_PER_COMMAND = 1_000
SIDES = 1_000_000
FIGHTERS = 60
SHEETS_PER_USER = 500
MACROS_PER_USER = 50
ITEMS_PER_KIND = 30
EFFECTS_PER_FIGHTER = 30
LASTING_CHANGES_PER_FIGHTER = 100
LIBRARY_ENTRIES = 5_000
QUEUED_ACTIONS = 20
ACTIONS_PER_POST = 20
ROLLS_PER_POST = 20
# A longer underlined passage is emphasis.
MARK_LENGTH = 300
# More than `FIGHTERS`, so that the latest move of each is always kept.
ORDER_CHANGES = 2 * FIGHTERS
# A fight's command stops after a slice and is resumed. What cannot be cut must fit "at once".
WORK_PER_SLICE, DICE_PER_SLICE = 120, 500
WORK_AT_ONCE, DICE_AT_ONCE = 2_000, 5_000
SLICES_PER_COMMAND = 500
DEADLINE_HOURS = 24 * 365
NAME_LENGTH = 64
NOTE_LENGTH = 1_000
TEXT_LENGTH = 1_000
NUMBER = 100_000
IMPORT_BYTES = 1_000_000
IMPORT_UNPACKED_BYTES = 20_000_000
IMPORT_ROWS = 500
WORKER_SECONDS = 20
WORKER_MIB = 256
COMMANDS_PER_WINDOW = 40
WINDOW_SECONDS = 10
# How many classes of sheets and items keep their descriptions in memory. Each rules file makes a few.
CACHED_MODELS = 256

# A rules file. An entry is a stat, an action, a table or the like, and each sort is counted apart.
RULES_FILE_BYTES = 64 * 1_024
RULES_ENTRIES = 100
RULES_ITEM_KINDS = 10
RULES_ITEM_PROPERTIES = 20
RULES_GAUGES = 20
RULES_CHOICES = 24
RULES_OPTIONS = 20
RULES_SAMPLES = 25
RULES_NESTING = 12
# How deep steps may be held in one another, counting through routines.
RULES_STEP_DEPTH = 60
RULES_NAME_LENGTH = 40
RULES_TEXT_LENGTH = 500
# The numbers, names and signs of one formula, with those of the derived values and tables that it reads.
FORMULA_PARTS = 300
STEPS_PER_ACTION, DICE_PER_ACTION, FORMULA_PARTS_PER_ACTION = 500, 1_000, 30_000
TEXT_PER_ACTION = 8_000
# For the order of play, and for what a gauge gains each turn.
DICE_OUTSIDE_ACTIONS = 50
RULESETS_PER_SERVER = 20
# With the removed ones that sheets still use.
RULESETS_KEPT_PER_SERVER = 40
