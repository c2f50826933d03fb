title: Zaraza
help: Zbierz klucze i dotrzyj do portalu. Serum leczy gluta na dobre, a dotknięty stworek jest uratowany.
status: "Życia: {p1.Health.points} | Uratowane: {rescued} | Gluty: {count.slime}"
won: "Udało się! Uratowane stworki: {rescued}"
lost: Oślizgły koniec!
spill: Wyciek
quarantine: Kwarantanna
ground_zero: Strefa zero
