title: Drabiny
help: Zdobądź najwięcej fragów w pięć minut. Upadek z więcej niż jednego pola zabija!
standing: "{seat}  ·  fragi: {self.Score.frags}"
wins: "Wygrywa {winner}!"
arena: Arena
towers: Dwie wieże
summit: Szczyt
treasure: Poszukiwanie skarbów
treasure_help: Zbierz wszystkie monety, aby wznieść flagę, i dobiegnij do niej. Latarnia to punkt kontrolny.
coins: "Monety: {coins} | Zostało: {count.coin}"
out_of_time: Koniec czasu!
