"""Writes rules at random, for the game in `stage/`."""

import json

ROWS = "@..i. .o#~. i...o"
_EXTREMES = ["0", "-1", "1e19", "-1e19", "1e-300", "999999", "99999999999999999999"]


class Writer:
    """What it writes is well typed. A wild one also divides, and reaches for the limits."""

    def __init__(self, random, wild=False):
        self.random, self.pick, self.wild = random, random.choice, wild

    def level(self, turns):
        own = {name: {"rules": [self.rule(turns)]} for name in ("hero", "imp")}
        own["imp"]["Timer"] = {"repeat": True} | ({"turns": 2} if turns else {"seconds": 0.05})
        rules = [self.rule(turns) | {"each": self.pick(["imp", "hero", "rock"])} for _ in range(2)]
        if turns:
            step = {"move": {"to": "beside(self, event.dx, event.dy)"}}
            rules += [{"when": "pressed", "do": [step, "end_turn"]}]
        else:
            own["hero"] |= self.pick([{"Step": {"rate": 20}}, {"Walk": {"speed": 9}, "Hitbox": {"size": 0.8}}])
        level = {"templates": own, "rules": rules} | ({"turns": {}} if turns else {})
        return "\n".join(f"{key}: {json.dumps(value)}" for key, value in level.items())

    def steps(self, turns, count):
        words = self.random.choices(["left", "right", "right", "up", "down", "down", "dig", "tap:b2"], k=count)
        return words if turns else [f"{word}*{self.random.randint(1, 4)}" for word in words]

    def rule(self, turns):
        events = ["moved"] if turns else [{"every": 0.05}, {"every": 0.1}, "bumped", "released", "stepped"]
        events += ["start", "pressed", "pressed", "rang", "rang", "tapped"]
        events += ["spawned", "touched", "hurt", "died", {"signal": "go"}, None] * self.wild
        rule = {"when": self.pick(events), "do": [self.effect() for _ in range(self.pick([1, 2, 3]))]}
        if rule["when"] is None or self.random.random() < 0.5:
            rule |= {"if": self.truth()} | self.pick([{}, {"else": [self.effect()]}])
        return {key: value for key, value in rule.items() if value}

    def effect(self):
        tame = [
            lambda: {self.pick(["set", "add"]): {self.pick(["n", "m", "hero.ammo", "imp.age"]): self.number()}},
            lambda: {"move": {"target": self.entity(), "to": self.place()}},
            lambda: {"set_tile": {"at": self.place(), "to": self.pick(["wall", "floor", "mud"])}},
            lambda: {"spawn": {"template": "rock", "at": self.place() if self.wild else "random_free()"}},
            lambda: {"remove": f"first({self.place()}, {self.pick(['imp', 'rock'])})"},
            lambda: {"become": {"target": f"nearest({self.place()}, rock)", "template": "imp"}},
            lambda: {"message": "{self.x} {n}"},
        ]
        fields = ["Health.points", "Timer.seconds", "Timer.elapsed", "Step.rate", "Velocity.x", "Heading.degrees"]
        wild = [
            lambda: {self.pick(["set", "add"]): {f"{self.entity()}.{self.pick(fields)}": self.number()}},
            lambda: {"spawn": {"template": "imp", "at": self.place(), "Vars": {"age": self.number()}}},
            lambda: {"damage": {"target": self.entity(), "amount": self.number()}},
            lambda: {"change": {"target": self.entity(), "Hitbox": {"size": self.number()}}},
            lambda: {"give": {"to": self.entity(), "tag": "foe", "seconds": self.number()}},
            lambda: {"signal": {"name": "go", "to": self.entity()}},
            lambda: {"remove": self.entity()},
        ]
        return self.pick(tame + wild * self.wild)()

    def number(self, depth=2):
        leaves = ["1", "2", "1 / 2", "n", "m", "hero.ammo", "self.column", "self.y", "count(foe)", "random(-1, 1)"]
        if depth == 0 or self.random.random() < 0.3:
            return self.pick(_EXTREMES if self.wild and self.random.random() < 0.2 else leaves)
        a, b = self.number(depth - 1), self.number(depth - 1)
        tame = [f"({a} + {b}) % 5", f"sign({a} - {b})", f"clamp({a}, -2, 2)", f"around({self.place(0)}, rock)"]
        wild = [f"{a} {sign} {b}" for sign in ("*", "/", "//", "%")]
        wild += [f"sin({a})", f"round({a})", f"random({a}, {b})", f"line(self, {a}, {b}, floor)"]
        wild += [f"distance(self, {self.place(depth - 1)})", f"({a} if {self.truth(0)} else {b})"]
        return self.pick(tame + wild * self.wild)

    def truth(self, depth=1):
        place = self.place(depth)
        tests = [f"{self.number(depth)} {self.pick(['<', '>=', '!='])} {self.number(0)}", "chance(0.5)", "held(right)"]
        tests += [f"free({place})", f"not passable({place})", f"at({place}, mud)", f"has({self.entity()}, foe)"]
        return self.pick(tests) + (
            f" {self.pick(['and', 'or'])} {self.truth(0)}" if self.pick(range(depth + 1)) else ""
        )

    def place(self, depth=1):
        if depth == 0:
            return self.pick(["beside(self)", "ahead(hero)", "random_free()", "toward(self, hero)"])
        a, b = self.number(depth - 1), self.number(depth - 1)
        return self.pick([f"tile({a}, {b})", f"beside({self.entity()}, {a}, {b})", self.place(0)])

    def entity(self):
        return self.pick(["self", "self", "hero", "imp", "nearest(self, foe)"])
