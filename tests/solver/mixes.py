"""Draws tiny levels that mix whatever the registry holds, so that a new mechanic joins by itself."""

import json
import types
import wave

from PIL import Image

import ecs_games.components as c
from ecs_games.components.expressions import NUMBER, PLACE, TRUTH
from ecs_games.components.rules import Condition
from ecs_games.ecs import forms
from ecs_games.ecs.fields import Mark, Means, visible_fields

ACTORS = ["hero", "prize", "gate", "key", "imp", "spare"]
NAMES = {
    "template": ACTORS,
    "selector": [*ACTORS, "marked", "p1"],
    "target": [*ACTORS, "marked", "p1", "self", "self", "other"],
    "new tag": ["marked"],
    "counter": ["count"],
    "timer": ["soon"],
    "field": ["Score.frags"],
    "added to": ["count", "hero.ammo"],
    "assigned": ["count", "hero.ammo", "hero.Walk.speed"],
    "terrain": ["air", "air", "wall", "ladder", "shelf"],
    "new variable": ["ammo"],
    "far selector": ["hero"],
    "sent signal": ["go"],
    "color": ["red"],
    "sound": ["beep.wav"],
    "image": ["dot.png"],
}
EXPRESSIONS = {
    NUMBER: ["count + 1", "hero.ammo", "count(imp)"],
    TRUTH: [
        *("hero.ammo > 0", "count == 1", "at(hero, imp)", "hero.column != 1", "held(up)", "not free(tile(1, 1))"),
        "carrier(hero) == imp",
    ],
    PLACE: ["beside(hero, 1)", "beside(hero, 0, 1)", "beside(prize)", "tile(1, 1)"],
}
SCALARS = {bool: [False, True], int: [0, 1, 2], float: [0.1, 0.6, 1, 1.4, 5], str: ["red"], types.NoneType: [None]}
TERRAIN = {
    "air": {"Tile": {}},
    "wall": {"Tile": {"solid": True}},
    "ladder": {"Tile": {}, "Ladder": {}},
    "top": {"Tile": {"solid": True}, "Ladder": {"up": False}},
    "slot": {"Tile": {}, "Slot": {}},
    "odd": {"Tile": {}},
    "shelf": {"Tile": {"solid": True, "one_way": True}},
    "rope": {"Tile": {}, "Ladder": {"sideways": True}},
}
LEGEND = dict(zip(".#H_s~=-POGki", [*TERRAIN, *ACTORS[:5]], strict=True))


def write_game(folder):
    game = {"title": "Mix", "terrain": "air", "legend": LEGEND, "counters": {"count": 0}}
    actors = {name: {"Hitbox": {}} for name in ACTORS} | {"hero": {"Hitbox": {}, "Vars": {"ammo": 0}}}
    (folder / "game.yaml").write_text(json.dumps(game))
    (folder / "templates.yaml").write_text(json.dumps(TERRAIN | actors))
    for name in ("images", "sounds", "levels"):
        (folder / name).mkdir()
    (folder / "levels/red.yaml").write_text("map: [P]")  # any text is "red", and so is where go_to leads
    Image.new("RGB", (1, 1)).save(folder / "images/dot.png")
    with wave.open(str(folder / "sounds/beep.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16))
    return folder


class Mixer:
    """Starts from a plain level that is often just out of reach, since only there can a stray part make a lie."""

    def __init__(self, registry, random):
        self.registry, self.random = registry, random

    def level(self, view, turns):
        pick = self.random.choice
        templates = self._warehouse() if turns else self._walk(view)
        for _ in range(pick([0, 1, 2, 3, 4])):
            self._add(templates, pick(list(self.registry.components.values())))
        rules = [self._rule() for _ in range(pick([0, 0, 1, 1, 2]))]
        if turns and pick([True, False]):
            rules.append({"if": {"all": {"imp": "marked"}}, "do": "win"})
        ground = "....ss#~" if turns else "....###~" if view == "top" else ".....###H_~"
        ground += self._move_oddly(templates) if not turns and self.random.random() < 0.3 else ""
        cells = self.random.choices(ground, k=12)
        things = pick(["POi", "POGi", "POGki", "POGGki"])
        for index, thing in zip(self.random.sample(range(12), len(things)), things, strict=True):
            cells[index] = thing
        width = pick([3, 4, 6])
        return {
            "camera": {"view": view},
            "map": ["".join(cells[first : first + width]) for first in range(0, 12, width)],
            "templates": templates,
            "rules": rules,
            "timers": {"soon": 0.05},
        } | ({"turns": {}} if turns else {})

    def _walk(self, view):
        pick = self.random.choice
        hero = {"Walk": {}, "Hitbox": {"size": pick([0.4, 0.8, 1])}}
        if view == "side":
            hero |= {"Gravity": {}} | pick([{}, {"Climb": {}}])
        return self._cast(hero, {})

    def _move_oddly(self, templates):
        """Adds one way of moving that opens ways on a plain walk's map, and returns any terrain that it needs."""
        pick = self.random.choice
        ferry = {"Platform": {"one_way": pick([False, True])}, "Path": {"points": [pick([[2, 0], [-2, 0], [0, -2]])]}}
        name, parts, ground = pick(
            [
                ("hero", {"Walk": {"speed": 9, "acceleration": 40}}, ""),
                ("hero", {"Wrap": {}}, ""),
                ("hero", {"Bounce": {}}, ""),
                ("hero", {}, "==="),
                ("hero", {"Climb": {}}, "---"),
                ("hero", {"Climb": {"anywhere": True}}, "HH"),
                ("imp", {"Platform": {}}, ""),
                ("imp", ferry, ""),
            ]
        )
        templates[name] |= parts
        return ground

    def _warehouse(self):
        return self._cast({"Pusher": {}}, {"Pushable": {"placed_tag": "marked"}}, bare=self.random.random() < 0.4)

    def _cast(self, hero, imp, bare=False):
        hidden = self.random.choice([{}, {}, {"Hidden": {"until": {"none": "key"}}}])
        if bare:
            return {"hero": {"Seat": {}, **hero}, "gate": {"Solid": {}}, "imp": imp}
        return {
            "hero": {"Seat": {}, "Inventory": {}, **hero},
            "prize": {"Goal": {}, **hidden},
            "gate": {"Door": {"key_color": "red"}},
            "key": {"KeyItem": {"key_color": "red"}},
            "imp": imp,
        }

    def _add(self, templates, kind):
        wants = getattr(kind, "wants", ())
        name = "odd" if c.Tile in (kind, *wants) else self.random.choice(["hero", *ACTORS])
        name = "hero" if c.Seat in wants else name  # a second seat would be drawn again
        template = templates.setdefault(name, {})
        template[kind.__name__] = self._record(kind)
        for wanted in wants:
            template.setdefault(wanted.__name__, self._record(wanted))

    def _rule(self):
        pick = self.random.choice
        effects = self.random.choices(list(self.registry.effects.items()), k=pick([1, 1, 2]))
        triggers = [
            {"when": {"timer_ended": "soon"}},
            {"when": {"touched": ["hero", pick(ACTORS)]}},
            {"when": pick(list(self.registry.events))},
            {"if": self._condition()},
        ]
        return pick(triggers) | {"do": [{name: self._record(kind)} for name, kind in effects]}

    def _condition(self):
        name, expression = self.random.choice(NAMES["selector"]), self.random.choice(EXPRESSIONS[TRUTH])
        return self.random.choice([{"none": name}, {"some": name}, {"at_least": {"count": 1}}, expression])

    def _record(self, kind):
        values, fields = {}, visible_fields(kind)
        if [getattr(kind, "bare", None)] == list(fields):
            return self._value(forms.form_of(fields[kind.bare].hint))
        for key, field in fields.items():
            if Mark.COMPONENTS in field.marks:
                # Every actor has a Hitbox, and an effect may refuse a component that the template lacks.
                name, part = self.random.choice(list(self.registry.components.items()))
                name, part = ("Hitbox", c.Hitbox) if self.random.random() < 0.3 else (name, part)
                values[name] = self._record(part)
            elif field.writable and (field.required or self.random.random() < 0.6):
                values[key] = self._value(forms.form_of(field.hint))
        return values

    def _value(self, form):
        pick = self.random.choice
        if form.names in NAMES:
            return pick(NAMES[form.names])
        if form.names == "event":
            return pick(list(self.registry.events))
        if meant := next((mark.kind for mark in form.marks if isinstance(mark, Means)), None):
            return pick(EXPRESSIONS[meant])
        match form:
            case forms.Union():
                return self._value(pick(form.options))
            case forms.Record():
                return self._condition() if form.kind is Condition else self._record(form.kind)
            case forms.FixedTuple():
                return [self._value(part) for part in form.parts]
            case forms.ListOf():
                return [self._value(form.item)]
            case forms.MappingOf():
                return {self._value(form.key): self._value(form.value)}
            case forms.Choice():
                choice = pick(form.choices)
                return getattr(choice, "value", choice)
        return pick(SCALARS.get(form.kind, [1]))
