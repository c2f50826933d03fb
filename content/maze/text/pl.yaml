title: Labirynt
help: Zbierz wszystkie klucze, otwórz drzwi i wejdź w portal. Potwory można przeskoczyć!
status: "Życia: {p1.Health.points} | Klucze: {p1.Inventory.keys}"
won: Ukończono labirynt!
lost: Labirynt zwyciężył
portal_open: Portal się otworzył!
needs_red: Potrzebujesz czerwonego klucza (trójkąt)
needs_blue: Potrzebujesz niebieskiego klucza (koło)
needs_green: Potrzebujesz zielonego klucza (kwadrat)
random: Losowy labirynt
tutorial: Samouczek
