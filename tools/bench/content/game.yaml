# The levels are written by ours/levels.py, from the plans that the peers follow too.
title: Benchmarks
legend: {".": air, "#": ground}
terrain: air
scenery: {sky: ["#101828"]}
