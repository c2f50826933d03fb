"""The data of each mechanic: its components, its resources and its events."""

from ecs_games.components.appearance import Appearance, Particles, Profile
from ecs_games.components.bots import Bot
from ecs_games.components.bouncing import Bounce
from ecs_games.components.bullets import Bullet, Impact
from ecs_games.components.bumps import Bumped
from ecs_games.components.climbing import Caught, Climb, Ladder
from ecs_games.components.clocks import Every, Rang, Timer
from ecs_games.components.contact_damage import ContactDamage
from ecs_games.components.contacts import Contacts, Sensor, Touched, TouchEnded
from ecs_games.components.counters import Counters, TimerEnded, Timers
from ecs_games.components.doors import Closed, Door, Locked, Opened
from ecs_games.components.exploring import Explorer, Icon
from ecs_games.components.expressions import Entity, MapPlace, Skipped
from ecs_games.components.fall_damage import FallDamage
from ecs_games.components.gifts import Gifts
from ecs_games.components.goal import Goal, Reached
from ecs_games.components.gravity import Footing, Gravity, Landed
from ecs_games.components.grid_moves import Cloned, GridMove
from ecs_games.components.health import Dead, Died, Health, Hit, Hurt
from ecs_games.components.hidden import Hidden, Revealed
from ecs_games.components.identity import Removed, Spawned, Tags, Template
from ecs_games.components.infection import Infected, Infectious, Team
from ecs_games.components.input import Actions, Input, Seat
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.components.jumping import Jump, Jumped
from ecs_games.components.keys import Collected, Inventory, KeyItem
from ecs_games.components.looking import Look
from ecs_games.components.messages import Messages, Notice
from ecs_games.components.outcome import Ended, Outcome
from ecs_games.components.paths import Path
from ecs_games.components.patrol import Patrol
from ecs_games.components.platforms import Crushed, Platform
from ecs_games.components.presses import Pressed, Released, Tapped
from ecs_games.components.pushing import Displaced, Placed, Pushable, Pushed, Pusher, Slot
from ecs_games.components.respawn import Checkpoint, CheckpointReached, Respawn, Respawned
from ecs_games.components.rules import Cause, Rules, Start
from ecs_games.components.score import Score
from ecs_games.components.search_bot import SearchBot
from ecs_games.components.selection import PieceSelected, Selected
from ecs_games.components.shooting import Fired, Gun
from ecs_games.components.signals import Signal
from ecs_games.components.sounds import Sound, Sounds
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.stepping import Step
from ecs_games.components.terrain import Solid, Tile, TileMap
from ecs_games.components.travel import Arrived
from ecs_games.components.turns import Moved, Passed, Side, Turn, Turns
from ecs_games.components.values import (
    ActionName,
    Color,
    CounterName,
    ImageFile,
    Selector,
    SoundFile,
    Target,
    TemplateName,
    Text,
    TimerName,
)
from ecs_games.components.variables import Vars
from ecs_games.components.walking import Climbed, Footsteps, Stepped, Walk
from ecs_games.components.wrapping import Wrap

__all__ = [
    "ActionName",
    "Actions",
    "Appearance",
    "Arrived",
    "Bot",
    "Bounce",
    "Bullet",
    "Bumped",
    "Caught",
    "Cause",
    "Checkpoint",
    "CheckpointReached",
    "Climb",
    "Climbed",
    "Cloned",
    "Closed",
    "Collected",
    "Color",
    "ContactDamage",
    "Contacts",
    "CounterName",
    "Counters",
    "Crushed",
    "Dead",
    "Died",
    "Displaced",
    "Door",
    "Ended",
    "Entity",
    "Every",
    "Explorer",
    "FallDamage",
    "Fired",
    "Footing",
    "Footsteps",
    "Gifts",
    "Goal",
    "Gravity",
    "GridMove",
    "Gun",
    "Heading",
    "Health",
    "Hidden",
    "Hit",
    "Hitbox",
    "Hurt",
    "Icon",
    "ImageFile",
    "Impact",
    "Infected",
    "Infectious",
    "Input",
    "Inventory",
    "Invulnerable",
    "Jump",
    "Jumped",
    "KeyItem",
    "Ladder",
    "Landed",
    "Locked",
    "Look",
    "MapPlace",
    "Messages",
    "Moved",
    "Notice",
    "Opened",
    "Outcome",
    "Particles",
    "Passed",
    "Path",
    "Patrol",
    "PieceSelected",
    "Placed",
    "Platform",
    "Position",
    "Pressed",
    "Profile",
    "Pushable",
    "Pushed",
    "Pusher",
    "Rang",
    "Reached",
    "Released",
    "Removed",
    "Respawn",
    "Respawned",
    "Revealed",
    "Rules",
    "Score",
    "SearchBot",
    "Seat",
    "Selected",
    "Selector",
    "Sensor",
    "Side",
    "Signal",
    "Skipped",
    "Slot",
    "Solid",
    "Sound",
    "SoundFile",
    "Sounds",
    "Spawned",
    "Start",
    "Step",
    "Stepped",
    "Tags",
    "Tapped",
    "Target",
    "Team",
    "Template",
    "TemplateName",
    "Text",
    "Tile",
    "TileMap",
    "Timer",
    "TimerEnded",
    "TimerName",
    "Timers",
    "TouchEnded",
    "Touched",
    "Turn",
    "Turns",
    "Vars",
    "Velocity",
    "Walk",
    "Wrap",
]
