# The framework's own words. A game may use any of them as $key, or replace it in its own text/ files.
you_win: You win!
you_lose: Game over
draw: A draw
winner_wins: "{winner} wins!"
player: Player
bot: Bot
nobody: Nobody

paused: Paused
resume: Resume
restart: Restart
play_again: Play again
next_level: Next level
undo: Undo
menu: Menu
level: Level
difficulty: Difficulty
players: Players
sound: Sound
"on": "on"
"off": "off"
quit: Quit
easy: easy
normal: normal
hard: hard

action_left: Left
action_right: Right
action_up: Up
action_down: Down
action_move: Move
action_fire: Fire
action_forward: Forward
action_back: Back
action_turn: Look around
action_look: Look around
action_turn_left: Turn
action_turn_right: Turn
action_jump: Jump
action_run: Run
action_tap: Choose
action_undo: Undo
key_arrows: Arrows
key_space: Space
key_mouse: Mouse
key_click: Click
key_left: Left arrow
key_right: Right arrow
key_up: Up arrow
key_down: Down arrow
