# The game in which the properties of movement are tried. Each trial writes its own level.
controls: {left: LEFT, right: RIGHT, up: UP, down: DOWN, jump: SPACE}
terrain: air
legend: {"#": wall, ".": air, "=": shelf}
