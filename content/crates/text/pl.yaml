title: Skrzynie
help: Wepchnij każdą skrzynię na zielone pole. Można tylko pchać, i tylko po jednej.
status: "Ruchy: {moves} | Na miejscu: {count.placed} z {count.crate}"
won: "Gotowe! Ruchy: {moves}"
delivery: Pierwsza dostawa
corner: Za rogiem
swap: Zamiana miejsc
pillars: Filary
stocktake: Remanent
