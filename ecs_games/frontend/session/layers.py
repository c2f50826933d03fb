"""Puts together all that a session draws over its scene."""

from typing import TYPE_CHECKING

from ecs_games.frontend.menus import Look, describe_controls, lay_out_card, lay_out_error
from ecs_games.frontend.menus.buttons import Cell, label_width, lay_out_item
from ecs_games.frontend.menus.clearing import where_clear
from ecs_games.frontend.session.backdrop import lay_out_backdrop
from ecs_games.frontend.session.screen import Stage
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.widgets import OverlayItem

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session


def lay_out(session: "Session", size: PixelSize) -> list[OverlayItem]:
    now, screens = session.round, session.screens
    now.scene.view.density = session.density
    look, hud = Look.over(now.scene, size), lay_out_hud(now.scene, session.lang, size, session.reserved)
    session.inspector.attach(now if session.inspector.on else None)
    hud += session.inspector.lay_out(size, session.wants_mouse)
    if screens:
        behind = lay_out_backdrop(now.scene, screens[0].spec.image, look) if isinstance(screens[0], Stage) else hud
        placed = behind + screens[-1].lay_out(look)
    else:
        placed = hud + _over_play(session, look, hud)
    placed += session.notices.lay_out(look, 0 if screens else now.scene.view.insets[0])
    return placed + lay_out_error(session.error, size) if session.error else placed


def _over_play(session: "Session", look: Look, hud: list[OverlayItem]) -> list[OverlayItem]:
    now = session.round
    bottom = look.size[1] - now.scene.view.insets[1] - look.unit * 0.5
    placed = now.overlay(look.size, session.lang, bottom)
    if now.seconds_over:
        return placed + session.ending.lay_out(look)
    if session.run.has_just_left and not now.talking:
        (item,) = session.take_back_item()
        button = lay_out_item(item, Cell(0, 0, label_width(item.label, look), look.row), False, look)
        placed += where_clear([button], now.scene, look, hud, from_top=True)
    return placed + _card(session, look, hud + placed) if session.shows_card else placed


def _card(session: "Session", look: Look, others: list[OverlayItem]) -> list[OverlayItem]:
    simulation, say = session.round.simulation, session.say
    settings, rows = simulation.level.settings, []
    hints = [say(settings.help)]
    if "tap" in settings.controls:
        hints.append(say("$click_to_begin" if session.keyboard else "$tap_to_begin"))
    elif session.keyboard:
        rows = [*describe_controls(session.bindings, simulation.players, say, session.key_labels())]
        rows.append((say("$menu"), ["Esc"]))
    elif session.looks_around:
        hints.append(say("$drag_to_look"))
    title = say(settings.title) or simulation.origin.level_name or ""
    return lay_out_card(session.round.scene, title, hints, rows, look, others)
