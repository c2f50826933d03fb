title: Drabiny
help: Zdobądź najwięcej fragów w pięć minut. Upadek z więcej niż jednego pola zabija!
standing: "{seat}  ·  fragi: {self.Score.frags}"
wins: "Wygrywa {winner}!"
arena: Arena
towers: Dwie wieże
summit: Szczyt
