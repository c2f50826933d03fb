# The small game on which the rule language is tried.
camera: {view: top}
counters: {n: 0, m: 0}
controls: {left: LEFT, right: RIGHT, up: UP, down: DOWN, dig: SPACE, tap: mouse.left}
terrain: floor
legend: {"#": wall, ".": floor, "~": mud, "@": hero, o: rock, i: imp}
