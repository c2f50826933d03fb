title: Ladders
help: Get the most frags in five minutes. A fall of more than one tile is fatal!
standing: "{seat}  ·  frags: {self.Score.frags}"
wins: "{winner} wins!"
arena: The arena
towers: Twin towers
summit: The summit
treasure: Treasure hunt
treasure_help: Collect every coin to raise the flag, then reach it. The lamp is a checkpoint.
coins: "Coins: {coins} | Left: {count.coin}"
out_of_time: Out of time!
