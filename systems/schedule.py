"""Our mechanics, and the order in which their systems run."""

from ecs_games.ecs import Registry
from ecs_games.systems import (
    appearance,
    arithmetic,
    bots,
    bouncing,
    bullets,
    bumps,
    climbing,
    clocks,
    collision,
    contact_damage,
    contacts,
    counters,
    dialogue,
    doors,
    entities,
    exploring,
    fall_damage,
    gifts,
    goal,
    gravity,
    grid_moves,
    health,
    hidden,
    infection,
    input,
    invulnerability,
    jumping,
    keys,
    looking,
    mazes,
    messages,
    outcome,
    paths,
    patrol,
    places,
    platforms,
    presses,
    pushing,
    respawn,
    rewards,
    rooms,
    rules,
    score,
    search_bot,
    selection,
    shooting,
    signals,
    sounds,
    stepping,
    terrain,
    territory,
    travel,
    turns,
    variables,
    walking,
    wrapping,
)

MECHANICS = (
    *(entities, terrain, input, contacts, walking, collision, climbing, gravity, jumping, looking, patrol, bots),
    *(health, fall_damage, contact_damage, invulnerability, respawn, shooting, bullets, score),
    *(keys, doors, hidden, goal, exploring, mazes, rooms),
    *(turns, pushing, territory, infection, grid_moves, selection, search_bot),
    *(appearance, sounds, messages, counters, gifts, outcome, rules),
    *(variables, clocks, presses, bumps, signals, places, arithmetic, stepping),
    *(platforms, paths, bouncing, wrapping, travel, dialogue, rewards),
)

ORDER = {
    "start": (
        *("leave_doors_open", "mark_placed_at_start", "settle_platforms", "make_room", "find_footing"),
        *("start_on_ladders", "explore_surroundings", "end_when_decided", "apply_start_rules"),
    ),
    "input": ("read_input", "read_step", "note_facings"),
    "decide": (
        *("read_tap", "remember_homes", "play_bots", "notice_presses", "look_around", "steer_by_heading", "steer"),
        *("patrol_platforms", "patrol_corridors"),
    ),
    "move": (
        *("make_grid_move", "drop_selection", "step_and_push", "climb", "walk", "round_corners", "take_steps"),
        *("jump", "apply_gravity", "catch_falls", "follow_paths", "move_bodies", "move_platforms", "wrap_around"),
        *("find_bumps", "bounce", "report_crushes", "count_footsteps", "fire_guns", "fly_bullets"),
    ),
    "contact": (
        *("find_contacts", "spread_infection", "land_bullets", "hurt_on_touch", "collect_keys", "unlock_doors"),
        *("reach_goals", "hurt_on_landing", "reach_checkpoints"),
    ),
    "rules": (
        *("take_hits", "count_frags", "pass_the_turn", "end_when_decided", "run_timers", "ring_timers", "beat_time"),
        *("apply_rules", "end_turns", "apply_rules_to_the_move"),
    ),
    "clean-up": (
        *("wear_off_invulnerability", "respawn_the_dead", "bury_the_dead", "work_doors", "reveal_when_due"),
        *("explore_surroundings", "apply_late_rules", "take_back_gifts", "settle_platforms", "make_room"),
        *("cue_sounds", "cue_messages", "clear_old_message", "despawn_removed"),
    ),
}
"""A system that is not here runs last in its phase, or where its `before` and `after` put it."""


def register(registry: Registry) -> None:
    with registry._built_in(ORDER):
        for mechanic in MECHANICS:
            mechanic.register(registry)
