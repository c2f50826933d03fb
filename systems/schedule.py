"""Registers our mechanics, with the means that a plug-in has. Systems run in the order listed here."""

import ecs_games.components as c
from ecs_games.ecs import Registry
from ecs_games.systems import (
    bots,
    bullets,
    climbing,
    collision,
    contact_damage,
    contacts,
    counters,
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
    patrol,
    pushing,
    respawn,
    rules,
    score,
    selection,
    shooting,
    sounds,
    territory,
    turns,
    walking,
)

COMPONENTS = (
    *(c.Tags, c.Position, c.Hitbox, c.Velocity, c.Heading, c.Tile, c.Solid, c.Seat, c.Sensor),
    *(c.Walk, c.Footsteps, c.Gravity, c.Footing, c.Ladder, c.Climb),
    *(c.Health, c.Dead, c.FallDamage, c.Invulnerable, c.Respawn, c.Checkpoint),
    *(c.Gun, c.Bullet, c.Score, c.Bot),
    *(c.Look, c.Jump, c.Patrol, c.ContactDamage, c.KeyItem, c.Inventory, c.Door, c.Hidden, c.Goal, c.Explorer),
    *(c.Pusher, c.Pushable, c.Slot),
    *(c.Side, c.Team, c.GridMove, c.Selected, c.Infectious, c.SearchBot),
    *(c.Appearance, c.Icon, c.Particles, c.Sounds, c.Messages),
)
EVENTS = (
    *(c.Start, c.Ended, c.TimerEnded, c.Touched, c.TouchEnded, c.Sound),
    *(c.Stepped, c.Climbed, c.Landed, c.Caught),
    *(c.Hit, c.Hurt, c.Died, c.Respawned, c.CheckpointReached, c.Fired, c.Impact),
    *(c.Collected, c.Locked, c.Opened, c.Closed, c.Revealed, c.Reached, c.Pushed, c.Placed, c.Displaced),
    *(c.Moved, c.Passed, c.PieceSelected, c.Cloned, c.Jumped, c.Infected),
)
EFFECTS = (
    *(counters.Add, counters.Set, counters.StartTimer),
    *(entities.Remove, entities.Spawn, entities.Become, entities.Change, gifts.Give, gifts.Take),
    *(health.Damage, health.Heal, doors.Open, doors.Close, hidden.Reveal),
    *(sounds.PlaySound, messages.Message),
    *(outcome.Win, outcome.Lose, outcome.Draw, outcome.MostWins),
)


def register(registry: Registry) -> None:
    for component in COMPONENTS:
        registry.component(component)
    for event in EVENTS:
        registry.event(event)
    for effect in EFFECTS:
        registry.effect(effect)
    registry.generator(mazes.Maze)
    registry.action("left", "right", "up", "down", "forward", "back", "jump", "run", "fire", "tap", "undo")
    registry.action("turn", "look", "turn_left", "turn_right", "look_up", "look_down")
    registry.moves(pushing.STEP_PATTERN, pushing.list_steps, needs=c.Pusher, examples=pushing.STEPS, strict=False)
    registry.moves(grid_moves.MOVE_PATTERN, grid_moves.list_grid_moves, needs=c.Side, examples=["b7", "a8c6", "0000"])
    registry.moves(selection.TAP_PATTERN, None, needs=c.Side, examples=["tap:a8"], strict=False)
    system = registry.system

    system(doors.leave_doors_open, phase="start", needs=[c.Door])
    system(pushing.mark_placed_at_start, phase="start", needs=[c.Pushable])
    system(collision.find_footing, phase="start", needs=[c.Footing])
    system(climbing.start_on_ladders, phase="start", needs=[c.Climb])
    system(exploring.explore_surroundings, phase="start", needs=[c.Explorer])
    system(territory.end_when_decided, phase="start", needs=[c.Side])
    system(rules.apply_start_rules, phase="start")

    system(input.read_input, phase="input", needs=[c.Seat])

    system(selection.read_tap, phase="decide", needs=[c.Side])
    system(respawn.remember_homes, phase="decide", needs=[c.Respawn])
    system(bots.play_bots, phase="decide", needs=[c.Bot])
    system(looking.look_around, phase="decide", needs=[c.Look])
    system(looking.steer_by_heading, phase="decide", needs=[c.Look])
    system(walking.steer, phase="decide", needs=[c.Walk])
    system(patrol.patrol_platforms, phase="decide", needs=[c.Patrol])
    system(patrol.patrol_corridors, phase="decide", needs=[c.Patrol])

    system(grid_moves.make_grid_move, phase="move", needs=[c.Side])
    system(selection.drop_selection, phase="move", needs=[c.Selected])
    system(pushing.step_and_push, phase="move", needs=[c.Pusher])
    system(climbing.climb, phase="move", needs=[c.Climb])
    system(walking.walk, phase="move", needs=[c.Walk])
    system(walking.round_corners, phase="move", needs=[c.Walk])
    system(jumping.jump, phase="move", needs=[c.Jump])
    system(gravity.apply_gravity, phase="move", needs=[c.Gravity])
    system(climbing.catch_falls, phase="move", needs=[c.Climb])
    system(collision.move_bodies, phase="move", needs=[c.Velocity])
    system(walking.count_footsteps, phase="move", needs=[c.Footsteps])
    system(shooting.fire_guns, phase="move", needs=[c.Gun])
    system(bullets.fly_bullets, phase="move", needs=[c.Bullet])

    system(contacts.find_contacts, phase="contact", needs=[c.Hitbox])
    system(infection.spread_infection, phase="contact", needs=[c.Infectious])
    system(bullets.land_bullets, phase="contact", needs=[c.Bullet])
    system(contact_damage.hurt_on_touch, phase="contact", needs=[c.ContactDamage])
    system(keys.collect_keys, phase="contact", needs=[c.KeyItem])
    system(doors.unlock_doors, phase="contact", needs=[c.Door])
    system(goal.reach_goals, phase="contact", needs=[c.Goal])
    system(fall_damage.hurt_on_landing, phase="contact", needs=[c.FallDamage])
    system(respawn.reach_checkpoints, phase="contact", needs=[c.Checkpoint])

    system(health.take_hits, phase="rules", needs=[c.Health])
    system(score.count_frags, phase="rules", needs=[c.Score])
    system(turns.pass_the_turn, phase="rules", needs=[c.Turn])
    system(territory.end_when_decided, phase="rules", needs=[c.Side])
    system(counters.run_timers, phase="rules", needs=[c.Timers])
    system(rules.apply_rules, phase="rules", needs=[c.Rules])

    system(invulnerability.wear_off_invulnerability, phase="clean-up", needs=[c.Invulnerable])
    system(respawn.respawn_the_dead, phase="clean-up", needs=[c.Respawn])
    system(health.bury_the_dead, phase="clean-up", needs=[c.Dead])
    system(doors.work_doors, phase="clean-up", needs=[c.Door])
    system(hidden.reveal_when_due, phase="clean-up", needs=[c.Hidden])
    system(exploring.explore_surroundings, phase="clean-up", needs=[c.Explorer])
    system(rules.apply_late_rules, phase="clean-up", needs=[c.Rules])
    system(gifts.take_back_gifts, phase="clean-up", needs=[c.Gifts])
    system(sounds.cue_sounds, phase="clean-up", needs=[c.Sounds])
    system(messages.cue_messages, phase="clean-up", needs=[c.Messages])
    system(messages.clear_old_message, phase="clean-up", needs=[c.Notice])
    system(entities.despawn_removed, phase="clean-up", needs=[c.Removed])

    registry.visuals("ecs_games.systems.rendering.visuals.climbing")
    registry.visuals("ecs_games.systems.rendering.visuals.doors")
    registry.visuals("ecs_games.systems.rendering.visuals.exploring")
    registry.visuals("ecs_games.systems.rendering.visuals.gravity")
    registry.visuals("ecs_games.systems.rendering.visuals.grid_moves")
    registry.visuals("ecs_games.systems.rendering.visuals.health")
    registry.visuals("ecs_games.systems.rendering.visuals.hidden")
    registry.visuals("ecs_games.systems.rendering.visuals.infection")
    registry.visuals("ecs_games.systems.rendering.visuals.invulnerability")
    registry.visuals("ecs_games.systems.rendering.visuals.looking")
    registry.visuals("ecs_games.systems.rendering.visuals.respawn")
    registry.visuals("ecs_games.systems.rendering.visuals.selection")
