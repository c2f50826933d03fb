you_win: Wygrana!
you_lose: Koniec gry
draw: Remis
winner_wins: "Wygrywa {winner}!"
player: Gracz
bot: Bot
nobody: Nikt

paused: Pauza
resume: Wznów
restart: Restart
play_again: Zagraj jeszcze raz
next_level: Następny poziom
undo: Cofnij
menu: Menu
level: Poziom
difficulty: Trudność
players: Gracze
sound: Dźwięk
"on": włączony
"off": wyłączony
quit: Wyjdź
easy: łatwa
normal: normalna
hard: trudna

action_left: W lewo
action_right: W prawo
action_up: W górę
action_down: W dół
action_move: Ruch
action_fire: Strzał
action_forward: Naprzód
action_back: Wstecz
action_turn: Rozglądanie
action_look: Rozglądanie
action_turn_left: Obrót
action_turn_right: Obrót
action_jump: Skok
action_run: Bieg
action_tap: Wybór
action_undo: Cofnij
key_arrows: Strzałki
key_space: Spacja
key_mouse: Mysz
key_click: Kliknięcie
key_left: Strzałka w lewo
key_right: Strzałka w prawo
key_up: Strzałka w górę
key_down: Strzałka w dół

continue: Kontynuuj
new_game: Nowa gra
start_game: Zacznij
go_back: Wróć
cancel: Anuluj
levels: Poziomy
settings: Ustawienia
to_title_screen: Ekran tytułowy
take_back_restart: Cofnij restart
take_back_start: Poprzednia gra
game_under_way: Masz rozpoczętą grę.
choose_a_game: Wybierz grę
cannot_be_opened: Zawiera błąd
new_best: Nowy rekord!
best_so_far: rekord
well_played: Dobra robota!
levels_won: Wygrane poziomy
counter_time: Czas
counter_score: Wynik
counter_coins: Monety
counter_moves: Ruchy
music_volume: Muzyka
sound_volume: Efekty
language: Język
full_screen: Pełny ekran
look_speed: Szybkość obrotu
look_inverted: Odwróć górę i dół
switched_on: tak
switched_off: nie
key_bindings: Sterowanie
reset_bindings: Przywróć domyślne
press_to_bind: Naciśnij klawisz albo przycisk pada.
key_taken_from: "już nie działa jako:"
key_pad: Pad
key_right_stick: Prawa gałka
key_right_click: Prawy przycisk
key_middle_click: Środkowy przycisk
drag_to_look: Przeciągnij, aby się rozejrzeć
tap_to_begin: Dotknij, aby zacząć
click_to_begin: Kliknij, aby zacząć
action_look_up: Spójrz w górę
action_look_down: Spójrz w dół

# serve --together
you_are: Grasz jako
watching: Oglądasz grę
your_turn: twój ruch
take_seat: Graj jako
give_up_seat: Tylko oglądaj
leave_match: Wyjdź
back_to_match: Wróć do gry
pause_all: Pauza dla wszystkich
resume_all: Wznów dla wszystkich
restart_all: Od nowa dla wszystkich
level_for_all: Zacznij dla wszystkich
paused_by_host: Pauza dla wszystkich
waiting_for_players: Czekamy na gracza
waiting_for_host: Gospodarz wybiera, co dalej
host: gospodarz
answers: odpowiada

nothing_to_resume: Nie ma zapisanej gry do kontynuowania
other_games: Inne zapisane gry
save_damaged: "Zapis jest uszkodzony. Zachowano go jako {file}"
save_newer: "Plik {file} pochodzi z nowszej wersji ecs-games i pozostaje bez zmian"
save_unreadable: "Nie można odczytać {file}: {reason}"
save_failed: "Nie można zapisać w {file}: {reason}. Gra toczy się dalej, a wcześniejsze zapisy są bezpieczne"
level_afresh: "Poziom {level} zmienił się od czasu zapisu, więc zaczyna się od nowa"
level_gone: "Poziomu {level} nie ma już w grze, więc inny zaczyna się od nowa"
