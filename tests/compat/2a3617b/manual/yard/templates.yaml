# yard/templates.yaml
hero: {Seat: {}, Walk: {}, Hitbox: {}, Bomber: {}, Appearance: {shape: sphere}}
bomb: {Fuse: {seconds: 10}, Appearance: {shape: sphere, size: 0.5, color: black}}
