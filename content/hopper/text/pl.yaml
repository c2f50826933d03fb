title: Skoczek
help: Wróć do swojej norki. Przytrzymaj skok, aby skoczyć wyżej, ląduj na żukach i uderzaj w bloki od dołu.
extra_life: Dodatkowe życie!
home: "W domu! Koniczynki: {clovers}/3"
out_of_lives: Koniec żyć!
meadow: Koniczynowa łąka
treetops: Korony drzew
treetops_help: Wskakuj na gałęzie od dołu. Nie ląduj na czerwonych rzepach. Trzymaj skok, lądując na wrogu, aby odbić się wyżej.
lagoon: Laguna promów
lagoon_help: Króliki nie pływają. Korzystaj z promów i wind.
quarry: Stary kamieniołom
quarry_help: Nie stój na kruchych skałach i czekaj, aż prasy się podniosą.
