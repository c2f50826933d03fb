wall: {Tile: {solid: true}}
air: {Tile: {}}
shelf: {Tile: {solid: true, one_way: true}}
