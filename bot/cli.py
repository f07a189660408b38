"""The `estoc` command. Each subcommand imports what it needs, so that `--help` is quick."""

import argparse
import asyncio
import io
import locale
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.core.base import limits
from bot.core.base.phrases import Argument, Refusal, phrase
from bot.sandbox.failure import LOCALES as SANDBOX_LOCALES
from bot.text.catalogue import LANGUAGES, Catalogue, Language, language_of
from bot.text.voice import Voice

CATALOGUE = Catalogue([Path(__file__).parent / "locales", SANDBOX_LOCALES])
_HIGHEST_PORT = 65535
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    _configure_output_encoding()
    voice = Voice(CATALOGUE, machine_language())
    options = _parser(voice).parse_args(arguments)
    voice = Voice(CATALOGUE, options.language)
    try:
        status: int = options.perform(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(voice.word(refusal.reason), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The pipe was closed, as `head` does. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def machine_language() -> Language:
    names = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None)
    if name is None:
        # Windows sets none of those, and answers something like "French_France".
        with suppress(ValueError):
            name = locale.getlocale()[0]
    return language_of((name or "").lower())


def _parser(voice: Voice) -> argparse.ArgumentParser:
    say = voice.plain
    parser = argparse.ArgumentParser(prog="estoc", description=say("cli-about"))
    parser.add_argument("--version", action="version", version=f"estoc {version('estoc')}")
    parser.set_defaults(language=voice.language)
    commands = parser.add_subparsers(required=True)

    run = commands.add_parser("run", help=say("cli-run"), description=say("cli-run"))
    run.set_defaults(perform=_run)

    doctor = commands.add_parser("doctor", help=say("cli-doctor"), description=say("cli-doctor"))
    doctor.set_defaults(perform=_doctor)

    demo = commands.add_parser("demo", help=say("cli-demo"), description=say("cli-demo"))
    played = demo.add_mutually_exclusive_group()
    played.add_argument("--ruleset", help=say("cli-demo.ruleset"))
    played.add_argument("--rules", type=Path, metavar="FILE", help=say("cli-demo.rules"))
    demo.add_argument("--language", choices=LANGUAGES, default=voice.language, help=say("cli-demo.language"))
    demo.add_argument("--port", type=int, default=0, help=say("cli-demo.port"))
    demo.add_argument("--seed", type=int, help=say("cli-demo.seed"))
    demo.add_argument("--no-browser", action="store_true", help=say("cli-demo.no-browser"))
    demo.set_defaults(perform=_demo)

    play = commands.add_parser("play", help=say("cli-play"), description=say("cli-play"))
    play.add_argument("files", nargs="+", type=Path, metavar="FILE", help=say("cli-play.files"))
    play.add_argument("--out", type=Path, metavar="DIR", help=say("cli-play.out"))
    play.set_defaults(perform=_play)

    verify = commands.add_parser("verify", help=say("cli-verify"), description=say("cli-verify"))
    verify.add_argument("log", type=Path, metavar="LOG.json", help=say("cli-verify.log"))
    verify.set_defaults(perform=_verify)

    check = commands.add_parser(
        "check-rules", help=say("cli-check-rules"), description=say("cli-check-rules")
    )
    check.add_argument("file", type=Path, metavar="FILE", help=say("cli-check-rules.file"))
    check.add_argument(
        "--language", choices=LANGUAGES, default=voice.language, help=say("cli-check-rules.language")
    )
    check.set_defaults(perform=_check_rules)

    for name, perform in (("backup", _backup), ("restore", _restore)):
        command = commands.add_parser(name, help=say(f"cli-{name}"), description=say(f"cli-{name}"))
        command.add_argument("file", type=Path, metavar="FILE", help=say(f"cli-{name}.file"))
        command.set_defaults(perform=perform)

    copy = commands.add_parser("copy-database", help=say("cli-copy"), description=say("cli-copy"))
    copy.add_argument("source", metavar="SOURCE", help=say("cli-copy.source"))
    copy.add_argument("target", nargs="?", metavar="TARGET", help=say("cli-copy.target"))
    copy.set_defaults(perform=_copy_database)

    health = commands.add_parser("health", help=say("cli-health"), description=say("cli-health"))
    health.set_defaults(perform=_health)
    return parser


def _run(options: argparse.Namespace) -> int:
    from bot.ui.host.launch import launch

    launch()
    return 0


def _doctor(options: argparse.Namespace) -> int:
    from bot.ui.host.doctor import print_checks
    from bot.ui.host.settings import read_settings

    return 0 if asyncio.run(print_checks(read_settings(), Voice(CATALOGUE, options.language))) else 1


def _demo(options: argparse.Namespace) -> int:
    _require_demo_extra("simcord", "markdown_it", "linkify_it", "regex", "PIL")
    if not 0 <= options.port <= _HIGHEST_PORT:
        raise Refusal("demo-port-taken", port=options.port)
    if options.rules and _check_rules(argparse.Namespace(file=options.rules, language=options.language)):
        return 1
    played = _content_of(options.rules) if options.rules else options.ruleset
    with suppress(KeyboardInterrupt):
        from bot.sandbox.demo import serve_demo

        browser = not options.no_browser
        asyncio.run(serve_demo(played, options.language, options.port, options.seed, browser))
    return 0


def _play(options: argparse.Namespace) -> int:
    _require_demo_extra("simcord")
    from bot.sandbox.play import play_files

    paths = [path for pattern in options.files for path in _expanded(pattern)]
    return 0 if asyncio.run(play_files(paths, options.out, options.language)) else 1


def _verify(options: argparse.Namespace) -> int:
    from bot.rulesets.registry import installed
    from bot.services.log.verify import verify

    finding = verify(_content_of(options.log), installed())
    voice = Voice(finding.catalogue, options.language)
    print(voice.word(finding.difference or phrase("verify-matches", count=finding.entries)))
    for remark in (*finding.other_versions, *finding.corrections):
        print(voice.word(remark))
    return 1 if finding.difference else 0


def _check_rules(options: argparse.Namespace) -> int:
    from bot.custom.checking import check_file, report_lines

    checked = check_file(_content_of(options.file, limits.RULES_FILE_BYTES + 1))
    for line in report_lines(checked, options.language):
        print(("- " if line.kind == "bullet" else "") + str(line.text).replace("\n", "\n    "))
    return 1 if checked.errors else 0


def _content_of(path: Path, most_bytes: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise Refusal("cli-unreadable", path=str(path), reason=error.strerror) from error


def _backup(options: argparse.Namespace) -> int:
    from bot.services.admin.maintenance import back_up
    from bot.ui.host.settings import read_settings

    back_up(read_settings().database_url, options.file)
    return _done(options, "backup-done", path=str(options.file))


def _restore(options: argparse.Namespace) -> int:
    from bot.services.admin.maintenance import restore
    from bot.ui.host.settings import read_settings

    aside = restore(read_settings().database_url, options.file)
    return _done(options, "restore-done", aside=str(aside) if aside else None)


def _copy_database(options: argparse.Namespace) -> int:
    from bot.services.admin.maintenance import copy_database
    from bot.ui.host.settings import read_settings

    rows = asyncio.run(copy_database(options.source, options.target or read_settings().database_url))
    return _done(options, "copy-done", rows=rows)


def _health(options: argparse.Namespace) -> int:
    from bot.ui.host.health import require_health
    from bot.ui.host.settings import read_settings

    require_health(read_settings().health_file)
    return _done(options, "health-good")


def _done(options: argparse.Namespace, key: str, **args: Argument) -> int:
    print(Voice(CATALOGUE, options.language).say(key, **args))
    return 0


def _expanded(pattern: Path) -> list[Path]:
    """Returns the files that match a pattern, since Windows' shells do not expand wildcards."""
    if "*" not in pattern.name:
        return [pattern]
    return sorted(path for path in pattern.parent.glob("*") if path.match(pattern.name)) or [pattern]


def _require_demo_extra(*modules: str) -> None:
    if not all(find_spec(module) for module in modules):
        raise Refusal("cli-demo-extra-missing")


def _configure_output_encoding() -> None:
    """Makes output accept any character: posts hold signs such as ⇒, which a Windows pipe cannot encode."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
