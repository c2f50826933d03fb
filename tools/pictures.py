"""Retakes the README's picture of the games."""

from pathlib import Path

from PIL import Image

from ecs_games.frontend.pictures import Photographer
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

SIZE = (640, 400)
COLUMNS, GAP = 3, 6
SHOTS = (
    ("ladders", Choice("arena", 3, players=0), "wait*545"),
    ("blob-wars", Choice("small", 3, players=2), "b5 e5 c4 d4 e2 b2 d3 c2 b4 e4 tap:d3"),
    ("maze", Choice("tutorial", 1), "forward*6 turn:12"),
    ("coins", Choice("cloister", 1), "left*38 wait*10"),
    ("outbreak", Choice("spill", 1), "right*28 up*60 right+fire*20"),
    ("crates", Choice("stocktake", 1), "right up up up up right down left"),
    ("hopper", Choice("lagoon", 1), "right*40 right+jump*15"),
    ("quest", Choice("village", 1), "right*28 up*10"),
    ("starters/muncher", Choice(None, 1), "left*150"),
)


def take(game: str, choice: Choice, script: str) -> Image.Image:
    simulation = LoadedGame(game).start(choice)
    photographer = Photographer(simulation, "en")
    simulation.run(script)
    picture = photographer.picture((SIZE[0] * 2, SIZE[1] * 2)).resize(SIZE, Image.Resampling.LANCZOS)
    photographer.close()
    return picture


def main() -> None:
    width, height = SIZE[0] + GAP, SIZE[1] + GAP
    sheet = Image.new("RGB", (width * COLUMNS - GAP, height * len(SHOTS) // COLUMNS - GAP), "white")
    for index, shot in enumerate(SHOTS):
        sheet.paste(take(*shot), (index % COLUMNS * width, index // COLUMNS * height))
    path = Path(__file__).parents[1] / "docs" / "images" / "games.jpg"
    path.parent.mkdir(exist_ok=True)
    sheet.save(path, quality=90, subsampling=0)


if __name__ == "__main__":
    main()
