"""The player's body as the search over short moves sees it and works it."""

import math

import ecs_games.components as c
from ecs_games.algorithms.distance_field import Body
from ecs_games.algorithms.leaps import Legs
from ecs_games.runtime.simulation import Simulation
from ecs_games.solver.answers import Budget
from ecs_games.solver.listening import has_stopped, hold

Held = tuple[str, ...]


class Puppet:
    def __init__(self, simulation: Simulation, entity: int, budget: Budget) -> None:
        self.simulation, self.world, self.entity, self.budget = simulation, simulation.world, entity, budget
        self.hurts = 0
        self.is_lost = False
        """These two are of the ticks since `forget`."""

    def forget(self) -> None:
        self.hurts, self.is_lost = 0, False

    def play(self, held: Held = ()) -> None:
        self.budget.spend()
        hold(self.simulation, {1: dict.fromkeys(held, 1.0)} if held else {})
        for event in self.world.events():
            if type(event) in (c.Hurt, c.Died) and event.entity == self.entity:
                self.hurts += 1
                self.is_lost |= type(event) is c.Died
        self.is_lost |= has_stopped(self.simulation) or not self.world.has(self.entity, c.Position, c.Hitbox, c.Walk)

    @property
    def has_won(self) -> bool:
        return self.world.resource(c.Outcome).result == "win"

    @property
    def footing(self) -> str:
        footing = self.world.find(self.entity, c.Footing)
        return footing.state if footing else "ground"

    @property
    def falls(self) -> bool:
        gravity = self.world.find(self.entity, c.Gravity)
        return bool(gravity and gravity.acceleration) and self.world.resource(c.TileMap).side_view

    @property
    def jumps(self) -> bool:
        return "jump" in self.simulation.actions and self.world.has(self.entity, c.Jump)

    @property
    def runs(self) -> bool:
        return "run" in self.simulation.actions and self.world.get(self.entity, c.Walk).run > 1

    @property
    def top_speed(self) -> float:
        walk = self.world.get(self.entity, c.Walk)
        return walk.speed * (walk.run if self.runs else 1.0)

    def body(self) -> Body:
        world, entity = self.world, self.entity
        at, velocity = world.get(entity, c.Position), world.find(entity, c.Velocity) or c.Velocity()
        if not self.falls:
            return Body(at.x, at.y + 0.5, velocity.x, velocity.y)
        return Body(at.x, at.y + world.get(entity, c.Hitbox).ry, velocity.x, velocity.y, self.footing != "air")

    def legs(self) -> Legs:
        world, entity = self.world, self.entity
        box, walk, wrap = world.get(entity, c.Hitbox), world.get(entity, c.Walk), world.find(entity, c.Wrap)
        jump, climb = world.get(entity, c.Jump) if self.jumps else None, world.find(entity, c.Climb)
        return Legs(
            rx=box.rx,
            ry=box.ry,
            gravity=world.get(entity, c.Gravity).acceleration if self.falls else 0.0,
            jump_height=jump.height if jump else 0.0,
            air_speed=self.top_speed * (walk.air_control if walk.acceleration is None else 1.0),
            air_acceleration=math.inf if walk.acceleration is None else walk.acceleration * walk.air_control,
            coyote=jump.coyote if jump else 0.0,
            climbs=climb is not None,
            leaves_ladders_anywhere=bool(climb and climb.anywhere),
            wraps_x=bool(wrap and wrap.x),
            wraps_y=bool(wrap and wrap.y),
        )
