wall: {Tile: {solid: true}}
floor: {Tile: {}}
mud: {Tile: {}}
hero: {Seat: {}, Heading: {degrees: 0}, Health: {max: 5}, Vars: {ammo: 3}}
rock: {Solid: {}}
imp: {Vars: {age: 0}, Tags: [foe]}
