import contextlib
import functools
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ecs_games.cli.options import Launch, NoGame, announce_seed, given_options, read_output, starts_a_level
from ecs_games.ecs.collector import collector_paused
from ecs_games.errors import unknown_in_call
from ecs_games.loading.folder import shipped_folder
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

if TYPE_CHECKING:
    from ecs_games.frontend.keeping import Keeper, Notice
    from ecs_games.frontend.window import GameWindow

_OF_ANY_GAME = ("--lang", "--mute", "--fullscreen")
_OF_A_FRESH_START = ("--level", "--seed", "--players", "--difficulty", "--set", "--record", "--replay")


class _QuickToStart(click.Command):
    """Its context's `obj` ends the garbage collector's pause, which should last until the first frame is up."""

    def invoke(self, ctx: click.Context) -> Any:
        # Or importing numpy starts a thread a core, and they spin. No matrix of ours is large enough to use them.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        with collector_paused() as ctx.obj:
            return super().invoke(ctx)


@click.command("run", cls=_QuickToStart)
@functools.partial(starts_a_level, needs_game=False)
@click.option("--resume", is_flag=True, help="Go on with the saved game at once.")
@click.option("--watch", is_flag=True, help="Reload whenever the game's files are saved.")
@click.option("--record", callback=read_output, metavar="FILE", help="Write the play to a scenario file.")
@click.option(
    "--replay",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Show a recording, or any scenario file. It sets its own level and seed.",
)
@click.option("--mute", is_flag=True, help="Start with the sound off.")
@click.option("--fullscreen", is_flag=True, help="Fill the screen. F11 switches.")
def command(
    launch: Launch | NoGame,
    resume: bool,
    watch: bool,
    record: Path | None,
    replay: Path | None,
    mute: bool,
    fullscreen: bool,
) -> None:
    """Play in a window. With no GAME, choose one there."""
    from ecs_games.frontend.keeping.disk import player_keeper
    from ecs_games.frontend.session import Opening, Session
    from ecs_games.frontend.window import GameWindow

    _refuse_clashes(launch, resume, watch, record, replay)
    if isinstance(launch, NoGame):
        _choose_and_play(launch.lang, mute, fullscreen)
        return
    keeper = player_keeper(launch.game, read_only=watch or replay is not None)
    lang = launch.lang or _language(launch.game, keeper)
    if record or replay:
        from ecs_games.frontend.recording import Recorder, Replay
    recorder = Recorder(record) if record else None
    on_round = recorder.follow if recorder else lambda played: None
    if replay:
        session: Session = Replay(launch.game, replay, lang, mute, on_round, keeper)
    else:
        opening = Opening.RESUME if resume else Opening.AFRESH if watch or record else Opening.USUAL
        session = Session(launch.game, launch.choice, lang, mute, announce_seed, on_round, keeper, opening)
    session.on_notice = _warn
    with contextlib.ExitStack() as stack:
        stack.callback(session.close)
        window = GameWindow(session, fullscreen or keeper.preferences.fullscreen)
        if watch:
            from ecs_games.frontend.reloading import Reloader

            window.before_each_frame = stack.enter_context(contextlib.closing(Reloader(session))).poll
        if recorder:
            recorder.save()
            stack.callback(lambda: recorder.save(crashed=sys.exception() is not None))
        was_interrupted = _run(window)
    if was_interrupted:
        raise KeyboardInterrupt


def _refuse_clashes(
    launch: Launch | NoGame, resume: bool, watch: bool, record: Path | None, replay: Path | None
) -> None:
    for flag in given_options():
        if isinstance(launch, NoGame) and flag not in _OF_ANY_GAME:
            raise click.UsageError(f"{flag} needs a GAME")
        if resume and flag in _OF_A_FRESH_START:
            raise click.UsageError(f"--resume cannot go with {flag}, which starts afresh")
    if watch and (record or replay):
        raise click.UsageError(
            "--watch cannot go with --record or --replay, since a reload changes the game in mid-play"
        )
    if record and replay and record.resolve() == replay.resolve():
        raise click.UsageError("--record would overwrite the file that --replay shows")


def _choose_and_play(lang: str | None, mute: bool, fullscreen: bool) -> None:
    from ecs_games.frontend.keeping.disk import home, player_keeper
    from ecs_games.frontend.library.covers import Covers, find_games
    from ecs_games.frontend.library.library import Library
    from ecs_games.frontend.session import Opening, Session
    from ecs_games.frontend.window import GameWindow

    def start(folder: Path) -> Session:
        game = LoadedGame(folder)
        keeper = player_keeper(game)
        language = _language(game, keeper, lang)
        session = Session(game, Choice(), language, mute, announce_seed, keeper=keeper, opening=Opening.USUAL)
        session.on_notice = _warn
        return session

    # Any game has the framework's own words, and the settings that all games share.
    common = LoadedGame(shipped_folder("common"))
    settings = functools.partial(player_keeper, common, read_only=True)
    if lang is not None and lang not in common.texts.languages:
        raise unknown_in_call("language", lang, common.texts.languages)
    games, covers = find_games(Path()), Covers(home() / "covers")
    library = Library(games, covers, start, common.texts, lambda: _language(common, settings(), lang))
    try:
        was_interrupted = _run(GameWindow(library, fullscreen or settings().preferences.fullscreen))
    finally:
        library.end_game()
    if was_interrupted:
        raise KeyboardInterrupt


def _run(window: "GameWindow") -> bool:
    """Whether Ctrl+C ended it. Ending between two frames, and not in the middle of a tick, keeps a recording true."""
    import pyglet

    signals: list[int] = []
    end_pause = click.get_current_context().obj

    def quit_on(number: int, _: object) -> None:
        signals.append(number)
        window.closed = True

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, quit_on)
    pyglet.clock.schedule_once(lambda _: end_pause(), 0)  # the window draws once before its clock starts
    window.run()
    return signal.SIGINT in signals


def _language(game: LoadedGame, keeper: "Keeper", asked_for: str | None = None) -> str:
    from ecs_games.frontend.language import choose_language, system_languages

    wanted = [asked_for or "", keeper.preferences.language or "", *system_languages()]
    return choose_language(wanted, game.texts.languages)


def _warn(notice: "Notice") -> None:
    with contextlib.suppress(OSError):  # standard error may go to the same full disk
        print(f"warning: {notice}", file=sys.stderr)
