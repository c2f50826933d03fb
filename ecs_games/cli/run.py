import click

from ecs_games.cli.options import Launch, announce_seed, starts_a_level


@click.command("run")
@starts_a_level
@click.option("--mute", is_flag=True, help="Start with the sound off.")
@click.option("--fullscreen", is_flag=True, help="Fill the screen. F11 switches.")
def command(launch: Launch, mute: bool, fullscreen: bool) -> None:
    """Play in a window."""
    from ecs_games.frontend.language import choose_language, system_languages
    from ecs_games.frontend.session import Session
    from ecs_games.frontend.window import GameWindow

    lang = launch.lang or choose_language(system_languages(), launch.catalogue.texts.languages)
    session = Session(launch.catalogue, launch.choice, lang, mute, announce_seed)
    try:
        GameWindow(session, fullscreen).run()
    finally:
        session.close()
