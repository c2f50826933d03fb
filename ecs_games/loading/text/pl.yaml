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
