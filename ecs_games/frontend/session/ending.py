"""What a finished level shows and offers."""

from ecs_games.frontend.keeping.progress import results_of
from ecs_games.frontend.menus import MENU_KEYS, Item, Look, lay_out_ending
from ecs_games.frontend.menus.ending import Record
from ecs_games.frontend.menus.key_names import named
from ecs_games.frontend.session.finale import open_finale
from ecs_games.frontend.session.records import show_value
from ecs_games.frontend.session.screen import Screen
from ecs_games.systems.rendering.widgets import OverlayItem

_SECONDS_ALONE = 1.2
"""How long the result shows with no buttons, so that a key still held cannot dismiss it."""


class Ending(Screen):
    """It is never on the stack, since the picture moves on behind it and undo can still end it."""

    def items(self) -> list[Item]:
        session, run = self.session, self.session.run
        if run.round.seconds_over < _SECONDS_ALONE:
            return []
        on_the_hud = {line.button for line in run.round.simulation.level.settings.hud}
        items = [self.button("restart" if run.is_failed and "restart" not in on_the_hud else "play_again")]
        if run.earns_finale:
            items.insert(0, self.button("continue", lambda: open_finale(session)))
        elif run.levels.has_choices and run.next_level is not None and not run.is_failed:
            items.insert(0, self.button("next_level"))
        return items if "menu" in on_the_hud else [*items, self.button("menu")]

    def takes(self, key: str) -> bool:
        """Someone who is still firing as the round ends does not mean to skip its result."""
        return MENU_KEYS.get(key, "back") != "back" and key != "SPACE" and bool(self.items())

    def press(self, key: str) -> None:
        items = self.items()
        if MENU_KEYS[key] == "choose":
            self.run(items[self.chosen % len(items)].command)
        else:
            self.chosen = (self.chosen + (1 if MENU_KEYS[key] in ("down", "right") else -1)) % len(items)

    def lay_out(self, look: Look) -> list[OverlayItem]:
        session = self.session
        return lay_out_ending(session.round.scene, session.lang, self.items(), self.chosen, look.size, self.records())

    def records(self) -> list[Record]:
        run, say = self.session.run, self.say
        simulation, choice = run.round.simulation, run.round.choice
        bests = run.keeper.progress.bests(str(run.stage), choice.difficulty, simulation.level.settings.best)
        records = []
        for name, value in results_of(simulation).items() if run.is_won else ():
            text = f"{named('counter', name, say)}: {show_value(name, value)}"
            if name in run.new_bests:
                text += f" · {say('$new_best')}"
            elif name in bests:
                text += f" ({say('$best_so_far')} {show_value(name, bests[name])})"
            records.append((text, name in run.new_bests))
        return records
