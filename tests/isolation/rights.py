"""Who may use each command and each kind of button. A new one must be added here."""

# Works on the caller's own data, or shows what is public.
ANYONE = "anyone"
# Needs the fighter that it names: its player, or the GM.
FIGHTER = "fighter"
GM = "gm"
MANAGER = "manager"
# Has Manage Server or the GM role.
STAFF = "staff"
# Needs the roll, sheet, form or import that its id names.
OWNER = "owner"


def _group(name, subcommands):
    return [f"{name} {subcommand}" for subcommand in subcommands.split()]


def _rights(**names):
    return {name: right for right, listed in names.items() for name in listed}


COMMANDS = _rights(
    anyone=[
        *("roll", "rolls", "odds", "help", "Import as sheet", "Add to combat log", "Play this post"),
        *_group("privacy", "export delete"),
        *_group("macro", "save list delete"),
        *_group("sheet", "create edit item set show list use refill delete import export"),
        *_group("sheet", "history review approve reject"),
        *_group("library", "show list"),
        *_group("ruleset", "list download"),
        *_group("combat", "open join post status log history list duel"),
    ],
    fighter=[
        "act",
        *_group("combat", "leave end-turn delay pick-up withdraw answer reactions use move flee"),
        *_group("astrale", "attack cover fortress yield check"),
        *_group("basic", "attack check"),
        *_group("garde", "attack move check stabilize"),
        *_group("matrix", "attack shoot aim dodge check"),
        *_group("pa", "attack cast defend move act focus check"),
    ],
    gm=[
        *_group("astrale", "wind ambush"),
        *_group("garde", "critical strain rest"),
        *("matrix world", "pa scene"),
        *_group("gm", "add adjust effect reveal reorder undo deadline away assistant remove auto simulate"),
        *_group("gm", "panel hide side assign place"),
        *_group("combat", "begin close"),
    ],
    manager=_group("config", "rules language gm-role log-channel approvals check sheet-approval"),
    staff=[*_group("library", "add remove import export"), *_group("ruleset", "install edit remove")],
)

# Each with a key that it takes, for when the table shows no such button to copy.
PRESSES = {
    "lobby": (GM, "begin"),
    "answer": (FIGHTER, "none"),
    "turn": (FIGHTER, "end_turn"),
    "act": (FIGHTER, "actions"),
    "panel": (FIGHTER, "1"),
    "offer": (GM, "allow"),
    "amount": (GM, "heal"),
    "undo": (GM, "4"),
    "gm_panel": (GM, "home"),
    "my_panel": (ANYONE, "home"),
    "gm_ask": (GM, "damage"),
    "gm_form": (GM, "damage"),
    "gm_undo": (GM, "4"),
    "garde_penalty": (GM, "keep"),
    "roll_open": (GM, "open"),
    "roll_reveal": (GM, "reveal"),
    "roll_again": (OWNER, "again"),
    "sheet_form": (OWNER, ""),
    "sheet_card": (OWNER, "edit"),
    "sheet_open": (OWNER, "add_weapon"),
    "sheet_reopen": (OWNER, "reopen"),
    "sheet_delete": (OWNER, "delete"),
    "import_ruleset": (OWNER, "pa"),
    "import_overwrite": (OWNER, "overwrite"),
    "roll_guest": (ANYONE, "1d6"),
    "auto": (GM, "auto"),
    "copy_turn": (ANYONE, "copy"),
    "copy_roll": (ANYONE, "copy"),
    "copy_guest": (ANYONE, "1d6x4x"),
    "help": (ANYONE, "gm_2"),
    "history": (ANYONE, "older"),
    "log_pick": (ANYONE, "1"),
    "log_export": (ANYONE, "json"),
    "log_players": (ANYONE, "json"),
    "privacy_delete": (ANYONE, "keep"),
    "narrate": (FIGHTER, ""),
    "write_turn": (ANYONE, "write"),
    "play_message": (OWNER, "preview"),
    "post_preview": (OWNER, "narrate"),
    "post_edit": (OWNER, ""),
    "post_actor": (OWNER, "0"),
    "post_reading": (OWNER, "1"),
    "sheet_new": (ANYONE, "pa"),
    "sheet_sample": (ANYONE, "pa_0"),
    "sheet_page": (ANYONE, "1"),
    "sheet_history": (OWNER, "1"),
    "sheet_review": (OWNER, "approve"),
    "sheet_reason": (OWNER, ""),
    "lasting": (OWNER, "accept"),
    "library_list": (ANYONE, "0_any_any"),
    "library_open": (ANYONE, "1"),
    "library_page": (STAFF, "0"),
    "library_secret": (STAFF, "public"),
    "ruleset_correct": (STAFF, "correct"),
    "ruleset_form": (STAFF, ""),
    "ruleset_remove": (STAFF, "remove"),
    "duel": (FIGHTER, "allow"),
    "close": (GM, "close"),
    "closing": (GM, "discard"),
}
