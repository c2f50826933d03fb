"""Walkers in pymunk: one box a platform, one iteration, a spatial hash, and positions read in a batch.

A cell of 4 tiles is quicker here than 2, 3 or 6, and a little quicker than the default tree of boxes.
"""

import math

import numpy as np
import pymunk
import pymunk.batch

from tools.bench import course
from tools.bench.workload import RATE, Workload


def patrol(count: int) -> Workload:
    space, planned, bodies = pymunk.Space(), course.walkers(count), []
    space.gravity, space.collision_slop = (0, course.GRAVITY), 0.01
    space.iterations = 1
    space.use_spatial_hash(4.0, count * 2)
    for left, right, top in course.platforms():
        space.add(pymunk.Poly(space.static_body, [(left, top), (right, top), (right, top + 1), (left, top + 1)]))
    for walker in planned:
        body = pymunk.Body(1, math.inf)
        body.position, body.velocity = (walker.x, walker.y), (walker.way * course.SPEED, 0)
        shape = pymunk.Poly.create_box(body, (course.SIZE, course.SIZE))
        shape.filter = pymunk.ShapeFilter(group=1)  # ours pass through each other too
        space.add(body, shape)
        bodies.append(body)

    buffer = pymunk.batch.Buffer()
    pymunk.batch.get_space_bodies(space, pymunk.batch.BodyFields.BODY_ID, buffer)
    row_of = {int(body_id): row for row, body_id in enumerate(np.frombuffer(buffer.int_buf(), np.uintp))}
    rows = np.array([row_of[body.id] for body in bodies])
    lefts, rights = np.array([walker.beat for walker in planned]).T
    speeds = np.array([walker.way * course.SPEED for walker in planned])

    def tick() -> None:
        """With no friction, only a body that turns needs its velocity set."""
        buffer.clear()
        pymunk.batch.get_space_bodies(space, pymunk.batch.BodyFields.POSITION, buffer)
        ahead = np.frombuffer(buffer.float_buf())[rows * 2] + speeds / RATE
        for index in np.flatnonzero((ahead < lefts) | (ahead > rights)):
            speeds[index] *= -1
            bodies[index].velocity = (speeds[index], bodies[index].velocity.y)
        space.step(1 / RATE)

    def check(steps: int) -> None:
        course.check_walkers(planned, [(body.position.x, body.position.y) for body in bodies])

    return Workload(tick, check, warm_up=30)
