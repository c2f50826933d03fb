# The starters' kit, which any game can use: add "include: [parts]", then name things as parts/apple or parts/eat.wav.
# The music is parts/sunny_music.wav and parts/shady_music.wav, and parts/stars.png is a backdrop.
# A pixel font: "font: {file: parts/pixel.ttf, pixels: 10}".
title: Parts
include: [common]
