title: Ladders
help: Get the most frags in five minutes. A fall of more than one tile is fatal!
standing: "{seat}  ·  frags: {self.Score.frags}"
wins: "{winner} wins!"
arena: The arena
towers: Twin towers
summit: The summit
