import signal
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from ecs_games.cli.options import Launch, announce_seed, starts_a_level

if TYPE_CHECKING:
    from ecs_games.frontend.phone.lobby import Start
    from ecs_games.frontend.phone.messages import Hello


@click.command("serve")
@starts_a_level
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="8765 by default; 0 is any free one."
)
@click.option("--lan", is_flag=True, help="Let phones on this network in, and show a QR code.")
@click.option("--together", is_flag=True, help="Browsers share one game, a seat each.")
def command(launch: Launch, port: int, lan: bool, together: bool) -> None:
    """Play in a phone's browser."""
    from ecs_games.frontend.phone import address
    from ecs_games.frontend.phone.server import Server

    # A wrong level or flag is reported now, rather than to the first browser.
    launch.game.start(replace(launch.choice, seed=launch.choice.seed or 0))
    start = _one_match(launch) if together else _a_game_each(launch)
    # A shell script's background jobs start with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    host = address.lan_address() if lan else address.LOOPBACK
    with address.listen(host, port) as listener:
        server = Server(listener, start)
        print(server.address, flush=True)
        if lan:
            _print_qr_code(server.address)
        advice = "Scan the code with a phone on this network." if lan else "Open it here, or add --lan for a phone."
        print(advice, "Ctrl+C stops the server.", file=sys.stderr, flush=True)
        server.run()


def _a_game_each(launch: Launch) -> "Start":
    from ecs_games.frontend.phone.profiles import Profiles
    from ecs_games.frontend.session import Opening, Session

    profiles = Profiles(launch.game)

    def start(hello: "Hello") -> Session:
        keeper = profiles.keeper(hello.browser)
        lang = _language(launch, [keeper.preferences.language or "", *hello.languages])
        session = Session(launch.game, launch.choice, lang, False, announce_seed, keeper=keeper, opening=Opening.USUAL)
        session.on_notice = _complain
        return session

    return start


def _one_match(launch: Launch) -> "Start":
    from ecs_games.frontend.phone.together.guest import Guest
    from ecs_games.frontend.phone.together.match import Match

    is_given = click.get_current_context().get_parameter_source("players") is not ParameterSource.DEFAULT
    if not launch.choice.players:
        raise click.BadParameter("a shared game needs at least one", param_hint="--players")
    most_players = launch.choice.players if is_given else None
    match = Match(launch.game, launch.choice, most_players, announce_seed, _complain)
    return lambda hello: Guest(match, _language(launch, hello.languages))


def _language(launch: Launch, wanted: list[str]) -> str:
    from ecs_games.frontend.language import choose_language

    return launch.lang or choose_language(wanted, launch.game.texts.languages)


def _complain(trouble: object) -> None:
    print(trouble, file=sys.stderr, flush=True)


def _print_qr_code(text: str) -> None:
    import segno

    has_blocks = "▀▄█".encode(sys.stdout.encoding or "ascii", "ignore").decode(sys.stdout.encoding or "ascii") == "▀▄█"
    segno.make(text, micro=False).terminal(compact=has_blocks, border=2)
    sys.stdout.flush()
