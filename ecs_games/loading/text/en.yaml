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

continue: Continue
new_game: New game
start_game: Start
go_back: Back
cancel: Cancel
levels: Levels
settings: Settings
to_title_screen: Title screen
take_back_restart: Undo restart
take_back_start: Previous game
game_under_way: You have a game under way.
choose_a_game: Choose a game
cannot_be_opened: Has a mistake
new_best: New best!
best_so_far: best
well_played: Well played!
levels_won: Levels won
counter_time: Time
counter_score: Score
counter_coins: Coins
counter_moves: Moves
music_volume: Music
sound_volume: Effects
language: Language
full_screen: Full screen
look_speed: Look speed
look_inverted: Invert up and down
switched_on: "yes"
switched_off: "no"
key_bindings: Controls
reset_bindings: Reset all
press_to_bind: Press a key, or a button of a gamepad.
key_taken_from: "no longer does:"
key_pad: Pad
key_right_stick: Right stick
key_right_click: Right click
key_middle_click: Middle click
drag_to_look: Drag to look around
tap_to_begin: Tap to begin
click_to_begin: Click to begin
action_look_up: Look up
action_look_down: Look down

# serve --together
you_are: You are
watching: You are watching
your_turn: your move
take_seat: Play as
give_up_seat: Just watch
leave_match: Leave
back_to_match: Back to the game
pause_all: Pause for all
resume_all: Resume for all
restart_all: Restart for all
level_for_all: Start for all
paused_by_host: Paused for all
waiting_for_players: Waiting for a player
waiting_for_host: The host chooses what comes next
host: host
answers: answers

# Of saves. The braces take a file's path, the system's reason, or a level's name.
nothing_to_resume: There is no saved game to go on with
other_games: Other saved games
save_damaged: "A save is damaged, and has been kept as {file}"
save_newer: "A newer version of ecs-games made {file}, which is left as it is"
save_unreadable: "Cannot read {file}: {reason}"
save_failed: "Cannot save in {file}: {reason}. Play goes on, and earlier saves are safe"
level_afresh: "The level {level} has changed since it was saved, so it starts afresh"
level_gone: "The level {level} is no longer in the game, so another starts afresh"
