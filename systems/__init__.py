"""Our systems, each a plain function of the world, and the helpers for writing more."""

from ecs_games.systems.bots import play_bots
from ecs_games.systems.bouncing import bounce
from ecs_games.systems.bullets import fly_bullets, land_bullets
from ecs_games.systems.bumps import find_bumps
from ecs_games.systems.climbing import catch_falls, climb, start_on_ladders
from ecs_games.systems.clocks import beat_time, ring_timers
from ecs_games.systems.collision import find_footing, move_bodies
from ecs_games.systems.contact_damage import hurt_on_touch
from ecs_games.systems.contacts import find_contacts
from ecs_games.systems.corridors import patrol_corridors
from ecs_games.systems.counters import run_timers
from ecs_games.systems.doors import leave_doors_open, unlock_doors, work_doors
from ecs_games.systems.entities import despawn_removed
from ecs_games.systems.exploring import explore_surroundings
from ecs_games.systems.fall_damage import hurt_on_landing
from ecs_games.systems.gifts import take_back_gifts
from ecs_games.systems.goal import reach_goals
from ecs_games.systems.gravity import apply_gravity
from ecs_games.systems.grid_moves import make_grid_move
from ecs_games.systems.health import bury_the_dead, take_hits
from ecs_games.systems.hidden import reveal_when_due
from ecs_games.systems.infection import spread_infection
from ecs_games.systems.input import read_input
from ecs_games.systems.invulnerability import wear_off_invulnerability
from ecs_games.systems.jumping import jump
from ecs_games.systems.keys import collect_keys
from ecs_games.systems.looking import look_around, steer_by_heading
from ecs_games.systems.making_room import make_room
from ecs_games.systems.messages import clear_old_message, cue_messages
from ecs_games.systems.paths import follow_paths
from ecs_games.systems.patrol import patrol_platforms
from ecs_games.systems.platforms import move_platforms, report_crushes, settle_platforms
from ecs_games.systems.presses import notice_presses, read_step
from ecs_games.systems.pushing import mark_placed_at_start, step_and_push
from ecs_games.systems.respawn import reach_checkpoints, remember_homes, respawn_the_dead
from ecs_games.systems.rules import apply_late_rules, apply_rules, apply_rules_to_the_move, apply_start_rules
from ecs_games.systems.score import count_frags
from ecs_games.systems.selection import drop_selection, read_tap
from ecs_games.systems.shared.endings import end_game
from ecs_games.systems.shared.fields import set_tag
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.seats import is_player, seat_to_move
from ecs_games.systems.shared.selectors import matches, select
from ecs_games.systems.shared.spawning import become, spawn_template
from ecs_games.systems.shared.terrain import cell_of, current_grid
from ecs_games.systems.shooting import fire_guns
from ecs_games.systems.sounds import cue_sounds
from ecs_games.systems.stepping import note_facings, take_steps
from ecs_games.systems.territory import end_when_decided
from ecs_games.systems.turns import end_turns, pass_the_turn
from ecs_games.systems.walking import count_footsteps, round_corners, steer, walk
from ecs_games.systems.wrapping import wrap_around

__all__ = [
    "Level",
    "apply_gravity",
    "apply_late_rules",
    "apply_rules",
    "apply_rules_to_the_move",
    "apply_start_rules",
    "beat_time",
    "become",
    "bounce",
    "bury_the_dead",
    "catch_falls",
    "cell_of",
    "clear_old_message",
    "climb",
    "collect_keys",
    "count_footsteps",
    "count_frags",
    "cue_messages",
    "cue_sounds",
    "current_grid",
    "despawn_removed",
    "drop_selection",
    "end_game",
    "end_turns",
    "end_when_decided",
    "explore_surroundings",
    "find_bumps",
    "find_contacts",
    "find_footing",
    "fire_guns",
    "fly_bullets",
    "follow_paths",
    "hurt_on_landing",
    "hurt_on_touch",
    "is_player",
    "jump",
    "land_bullets",
    "leave_doors_open",
    "look_around",
    "make_grid_move",
    "make_room",
    "mark_placed_at_start",
    "matches",
    "move_bodies",
    "move_platforms",
    "note_facings",
    "notice_presses",
    "pass_the_turn",
    "patrol_corridors",
    "patrol_platforms",
    "play_bots",
    "reach_checkpoints",
    "reach_goals",
    "read_input",
    "read_step",
    "read_tap",
    "remember_homes",
    "report_crushes",
    "respawn_the_dead",
    "reveal_when_due",
    "ring_timers",
    "round_corners",
    "run_timers",
    "seat_to_move",
    "select",
    "set_tag",
    "settle_platforms",
    "spawn_template",
    "spread_infection",
    "start_on_ladders",
    "steer",
    "steer_by_heading",
    "step_and_push",
    "take_back_gifts",
    "take_hits",
    "take_steps",
    "unlock_doors",
    "walk",
    "wear_off_invulnerability",
    "work_doors",
    "wrap_around",
]
