title: "Wojna Galaretek: Żelkowa Taktyka"
help: Dotknij swojej galaretki, potem żółtego pola. Obok się klonuje, dalej skacze, a sąsiadów zaraża!
red_score: "Wynik Czerwonego: {count.red_blob}"
blue_score: "Wynik Niebieskiego: {count.blue_blob}"
red_to_move: Ruch Czerwonego
blue_to_move: Ruch Niebieskiego
red_passes: Czerwony nie ma ruchu i pasuje
blue_passes: Niebieski nie ma ruchu i pasuje
red_wins: Wygrywa Czerwony!
blue_wins: Wygrywa Niebieski!
classic: Klasyczna 8×8
small: Mała 6×6
ponds: Sadzawki
ring: Obwarzanek
red: Czerwony
blue: Niebieski
