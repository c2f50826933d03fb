# Nothing here waits: loose rocks, presses, and then all of it together.
# The level is drawn in Tiled. This file adds only the music, and clouds that drift.
map: quarry.tmx
music: night_music.wav
scenery:
  sky: ["#12133a"]
  backdrops:
    - {image: quarry_sky.png, parallax: 0}
    - {image: quarry_clouds.png, parallax: 0.04, raised: 9, drift: -0.15}
