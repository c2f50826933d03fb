import signal
import sys
from dataclasses import replace

import click

from ecs_games.cli.options import Launch, announce_seed, starts_a_level


@click.command("serve")
@starts_a_level
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="N", help="8765 by default; 0 is any free one."
)
@click.option("--lan", is_flag=True, help="Let phones on this network in, and show a QR code.")
def command(launch: Launch, port: int, lan: bool) -> None:
    """Play in a phone's browser."""
    from ecs_games.frontend.language import choose_language
    from ecs_games.frontend.phone import address
    from ecs_games.frontend.phone.server import Server
    from ecs_games.frontend.session import Session

    def start(languages: list[str]) -> Session:
        lang = launch.lang or choose_language(languages, launch.game.texts.languages)
        return Session(launch.game, launch.choice, lang, on_new_seed=announce_seed)

    # A wrong level or flag is reported now, rather than to the first browser.
    launch.game.start(replace(launch.choice, seed=launch.choice.seed or 0))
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


def _print_qr_code(text: str) -> None:
    import segno

    has_blocks = "▀▄█".encode(sys.stdout.encoding or "ascii", "ignore").decode(sys.stdout.encoding or "ascii") == "▀▄█"
    segno.make(text, micro=False).terminal(compact=has_blocks, border=2)
    sys.stdout.flush()
