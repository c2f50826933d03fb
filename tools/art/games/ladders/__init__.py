"""Platform tiles and landscapes for the side-view arena."""

from tools.art.games.ladders import backdrops, tiles

IMAGES = {
    "stone": tiles.stone,
    "brick": tiles.brick,
    "ice": tiles.ice,
    "planks": tiles.planks,
    "grass": tiles.grass,
    "snow": tiles.snow,
    "hills": backdrops.hills,
    "dusk": backdrops.dusk,
    "peaks": backdrops.peaks,
}
