"""Finds and parses the files of a game and of the games that it includes."""

import re
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path

from ecs_games.errors import CallError, Place, Problem, Report, Source, suggest, unknown_in_call
from ecs_games.loading.files import is_yaml
from ecs_games.loading.nodes import Node
from ecs_games.loading.parsing import parse_file

SHIPPED = Path(str(resources.files("ecs_games.content")))
_BUILT_IN_TEXTS = Path(__file__).parent / "text"


def qualify(prefix: str, name: str) -> str:
    return f"{prefix}/{name}" if prefix else name


def files_in(folder: Path) -> list[Path]:
    """A folder's files in natural order (2 before 10), without those that editors and systems leave."""
    litter = re.compile(r"^[.#]|(~|\.(swp|swx|tmp|bak|orig|md))$|^(thumbs\.db|desktop\.ini)$", re.IGNORECASE)
    found = [path for path in folder.iterdir() if path.is_file()] if folder.is_dir() else []
    return sorted(
        (path for path in found if not litter.search(path.name)),
        key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.name.casefold()),
    )


def yaml_named(folder: Path, stem: str) -> list[Path]:
    return [path for path in files_in(folder) if is_yaml(path) and path.stem.casefold() == stem]


def shipped_games(playable: bool = True) -> list[str]:
    found = sorted(path for path in SHIPPED.iterdir() if yaml_named(path, "game"))
    return [path.name for path in found if not playable or (path / "levels").is_dir()]


def find_game(name: str | Path) -> Path:
    """The folder of a shipped game's name or of a path. Raises CallError."""
    if isinstance(name, str) and name in shipped_games(playable=False):
        return SHIPPED / name
    path = Path(name).expanduser()
    try:
        if path.is_file() and path in yaml_named(path.parent, "game"):
            return path.parent
        if yaml_named(path, "game"):
            return path
        exists = path.exists()
    except (OSError, ValueError):
        exists = False
    if exists and str(name):
        remedy = f'"ecs-games new FOLDER" starts one; the shipped games are {", ".join(shipped_games())}'
        raise CallError(Problem(None, f'"{name}" is not a game\'s folder: it has no game.yaml', remedy))
    raise unknown_in_call("game", str(name), shipped_games())


@dataclass
class Folder:
    """One game's folder."""

    path: Path
    prefix: str
    """What its names start with: empty for the game being played."""
    settings: Node
    languages: list[str] = field(default_factory=list)

    def own_files(self, paths: list[Path], report: Report) -> list[Path]:
        """Those that are not links out of the folder."""
        inside = [path for path in paths if path.resolve().is_relative_to(self.path.resolve())]
        for path in set(paths).difference(inside):
            report.error(
                Place(Source(Source.name_of(path))),
                "this is a link to outside the game's folder",
                "copy the file in",
            )
        return inside


class Library:
    """All that a game can name, parsed but not yet checked. Raises ContentError if a file cannot be parsed."""

    def __init__(self, path: Path, report: Report) -> None:
        self.folders: dict[str, Folder] = {}
        self.templates: dict[str, Node] = {}
        self.models: dict[str, Node] = {}
        self.texts: dict[str, dict[str, Node]] = {}
        self._report = report
        self._unreadable = False
        for file in files_in(_BUILT_IN_TEXTS):
            self._add_texts(file, "")
        self._built_in = set(self.texts)
        self._add_game(path, "", ())
        if self._unreadable:
            report.raise_errors()
        self.main = self.folders[""]
        language = self.main.settings.entries.get("language")
        self.language = str(language.value) if language else "en"
        if not language and self.main.languages and "en" not in self.main.languages:
            self.language = self.main.languages[0]

    def full_name(self, name: str, place: Place) -> str:
        return name if "/" in name else qualify(place.source.game, name)

    def is_built_in(self, key: str) -> bool:
        return key in self._built_in

    def _parse(self, path: Path, prefix: str) -> Node | None:
        node = parse_file(path, self._report, prefix)
        self._unreadable |= node is None
        return node

    def _add_game(self, path: Path, prefix: str, chain: tuple[Path, ...]) -> None:
        nowhere = Place(Source(Source.name_of(path)))
        folder = self.folders[prefix] = Folder(path, prefix, Node({}, nowhere, nowhere))
        own = folder.own_files(yaml_named(path, "game"), self._report)
        self._unreadable |= not own
        folder.settings = (own and self._parse(own[0], prefix)) or folder.settings
        for kind, table in (("templates", self.templates), ("models", self.models)):
            files = [*yaml_named(path, kind), *filter(is_yaml, files_in(path / kind))]
            for file in folder.own_files(files, self._report):
                self._add_named(file, prefix, table, kind.removesuffix("s"))
        for file in folder.own_files(list(filter(is_yaml, files_in(path / "text"))), self._report):
            folder.languages.append(file.stem.lower())
            self._add_texts(file, prefix)
        included = folder.settings.entries.get("include")
        for item in included.items if included else ():
            self._include(item, path, (*chain, path.resolve()))

    def _include(self, node: Node, base: Path, chain: tuple[Path, ...]) -> None:
        name, shipped = node.value if isinstance(node.value, str) else "", shipped_games(playable=False)
        candidates = [SHIPPED / name] if name in shipped else [base / name, base.resolve().parent / name]
        path = next((path.resolve() for path in candidates if name and _is_game(path)), None)
        if path is None:
            self._report.error(node.place, f"there is no game {node.describe()} to include", suggest(name, shipped))
        elif path in chain:
            loop = " -> ".join(item.name for item in (*chain[chain.index(path) :], path))
            self._report.error(node.place, f"games include each other in a cycle: {loop}", "remove one of the includes")
        elif path.name not in self.folders:
            self._add_game(path, path.name, chain)
            return
        elif self.folders[path.name].path != path:
            self._report.error(node.place, f'two included games are both called "{path.name}"', "rename one folder")
        else:
            return
        self._unreadable |= path is None

    def _add_named(self, file: Path, prefix: str, table: dict[str, Node], what: str) -> None:
        root = self._parse(file, prefix)
        for name, node in root.entries.items() if root else ():
            if earlier := table.get(qualify(prefix, name)):
                self._report.error(node.key, f'the {what} "{name}" is already defined at {earlier.key}', "rename one")
            else:
                table[qualify(prefix, name)] = node

    def _add_texts(self, file: Path, prefix: str) -> None:
        root = self._parse(file, prefix)
        for key, node in root.entries.items() if root else ():
            if isinstance(node.value, str):
                self.texts.setdefault(qualify(prefix, key), {})[file.stem.lower()] = node
            else:
                remedy = "put text that starts with { or [ in quotes"
                self._report.error(node.place, f'the text "{key}" must be text, not {node.describe()}', remedy)


def _is_game(path: Path) -> bool:
    try:
        return bool(yaml_named(path, "game"))
    except (OSError, ValueError):
        return False
