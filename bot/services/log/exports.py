"""`/combat log`, and the button that copies a turn."""

from dataclasses import dataclass

from bot.core.phrases import Refusal
from bot.services.app import App, Request
from bot.services.handing import to_copy, uploadable
from bot.services.log import history, scopes, turns
from bot.services.log.history import Doorman
from bot.services.log.reading import Log, Passage, read_log
from bot.services.log.rendering import Format, file_name, rendered
from bot.services.log.scopes import Scope
from bot.services.posts import File, Post
from bot.store import bookmarks
from bot.text.document import Tone, document


@dataclass(frozen=True, slots=True)
class Wish:
    """A `round` with no `scope` asks for that round."""

    format: Format = "bbcode"
    scope: Scope | None = None
    round: int | None = None
    encounter: str | int | None = None
    as_player: bool = False


@dataclass(frozen=True, slots=True)
class Export:
    post: Post
    encounter_id: int
    last_entry: int


async def export(app: App, request: Request, doorman: Doorman, wish: Wish) -> Export:
    scope = wish.scope or ("fight" if wish.round is None else "round")
    if wish.round is not None and scope != "round":
        raise Refusal("log-round-and-scope")
    fight = await history.find(app, request, doorman, wish.encounter)
    log = await read_log(app, fight.id, None if wish.as_player else request)
    voice = app.rulesets.voice(request.language)
    passages = await _within(app, request, log, scope, wish.round)
    if scope == "new" and not any(log.tell(passage) for passage in passages):
        return Export(Post(document(voice.say("log-nothing-new"))), fight.id, 0)
    content, name = await rendered(log, passages, wish.format, scope), file_name(log, wish.format)
    if wish.format in ("bbcode", "markdown"):
        post = to_copy(content, name, voice)
    else:
        post = Post(
            document(voice.say("log-attached", format=wish.format)), files=(File(name, content.encode()),)
        )
    if post.files:
        warning = document(voice.say("log-gm-warning"), tone=Tone.QUESTION) if log.is_whole else ()
        post = Post(post.document + warning, files=(await uploadable(post.files[0]),))
    return Export(post, fight.id, max(passage.entries[-1] for passage in passages))


async def mark_read(app: App, request: Request, export: Export) -> None:
    """Once it has been sent: an export that failed leaves its passages new."""
    async with app.database.writing(request.server_id) as connection:
        await bookmarks.advance(connection, export.encounter_id, request.user_id, export.last_entry)


async def copy_turn(app: App, request: Request, doorman: Doorman, encounter_id: int, entry: int) -> Post:
    """As the channel saw it, even for a GM: it is going on the forum."""
    fight = await history.find(app, request, doorman, encounter_id)
    log = await read_log(app, fight.id, None)
    passages = turns.turn_ended_by(log, entry, log.encounter.caller(request.user_id))
    content = await rendered(log, passages, "bbcode", "turn")
    return to_copy(content, file_name(log, "bbcode"), app.rulesets.voice(request.language))


async def public_files(app: App, encounter_id: int) -> tuple[File, ...]:
    """The whole fight as the channel saw it, to read and to paste."""
    log = await read_log(app, encounter_id, None)
    passages, files = await scopes.whole(log), []
    for format in ("html", "bbcode"):
        content = await rendered(log, passages, format, "fight")
        files.append(await uploadable(File(file_name(log, format), content.encode())))
    return tuple(files)


async def _within(app: App, request: Request, log: Log, scope: Scope, number: int | None) -> list[Passage]:
    match scope:
        case "fight":
            return await scopes.whole(log)
        case "round":
            return await scopes.of_round(log, number)
        case "turn":
            return turns.last_turn(log, log.encounter.caller(request.user_id))
        case "new":
            async with app.database.reading() as connection:
                exported = await bookmarks.of_user(connection, log.encounter.id, request.user_id)
            return await scopes.new_since(log, exported)
