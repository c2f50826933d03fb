import contextlib
import signal
import sys
from pathlib import Path

import click

from ecs_games.cli.options import Launch, announce_seed, read_output, starts_a_level
from ecs_games.runtime.origin import Choice


@click.command("run")
@starts_a_level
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
    launch: Launch, resume: bool, watch: bool, record: Path | None, replay: Path | None, mute: bool, fullscreen: bool
) -> None:
    """Play in a window."""
    from ecs_games.frontend.keeping.disk import player_keeper
    from ecs_games.frontend.language import choose_language, system_languages
    from ecs_games.frontend.session import Opening, Session
    from ecs_games.frontend.window import GameWindow

    if watch and (record or replay):
        raise click.UsageError(
            "--watch cannot go with --record or --replay, since a reload changes the game in mid-play"
        )
    if record and replay and record.resolve() == replay.resolve():
        raise click.UsageError("--record would overwrite the file that --replay shows")
    if resume and (record or replay):
        raise click.UsageError("--resume cannot go with --record or --replay, since a recording starts afresh")
    if resume and launch.choice != Choice():
        raise click.UsageError(
            "--resume cannot go with flags that choose how a level starts: the saved game has its own"
        )
    loaded = launch.game
    keeper = player_keeper(loaded, read_only=watch or replay is not None)
    wanted = [keeper.preferences.language or "", *system_languages()]
    lang = launch.lang or choose_language(wanted, loaded.texts.languages)
    if record or replay:
        from ecs_games.frontend.recording import Recorder, Replay
    recorder = Recorder(record) if record else None
    on_round = recorder.follow if recorder else lambda played: None
    if replay:
        session: Session = Replay(loaded, replay, lang, mute, on_round, keeper)
    else:
        opening = Opening.RESUME if resume else Opening.AFRESH if watch or record else Opening.USUAL
        session = Session(loaded, launch.choice, lang, mute, announce_seed, on_round, keeper, opening)
    session.on_notice = lambda notice: print(f"warning: {notice}", file=sys.stderr)
    signals: list[int] = []

    def quit_on(number: int, _: object) -> None:
        signals.append(number)
        session.command("quit")

    with contextlib.ExitStack() as stack:
        stack.callback(session.close)
        window = GameWindow(session, fullscreen or keeper.preferences.fullscreen)
        if watch:
            from ecs_games.frontend.reloading import Reloader

            window.before_each_frame = stack.enter_context(contextlib.closing(Reloader(session))).poll
        if recorder:
            recorder.save()
            stack.callback(lambda: recorder.save(crashed=sys.exception() is not None))
        # Ending between two frames, and not in the middle of a tick, keeps a recording true.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, quit_on)
        window.run()
    if signal.SIGINT in signals:
        raise KeyboardInterrupt
