"""What lasts after a game closes: preferences, progress and games under way. See docs/saves.md.

Only `disk` needs files or a thread, so it is not imported here.
"""

from ecs_games.frontend.keeping.documents import Notice
from ecs_games.frontend.keeping.keeper import Keeper
from ecs_games.frontend.keeping.preferences import Preferences
from ecs_games.frontend.keeping.progress import Progress
from ecs_games.frontend.keeping.resuming import Resumed
from ecs_games.frontend.keeping.store import MemoryStore, Store
from ecs_games.frontend.keeping.under_way import UnderWay

__all__ = ["Keeper", "MemoryStore", "Notice", "Preferences", "Progress", "Resumed", "Store", "UnderWay"]
