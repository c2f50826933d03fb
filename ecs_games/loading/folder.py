"""Finds and parses the files of a game and of the games that it includes."""

import difflib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

import ecs_games.content
from ecs_games.components.appearance import Part
from ecs_games.errors import CallError, ContentError, Place, Problem, Report, error_at, suggest, unknown_in_call
from ecs_games.loading.files import is_inside, is_yaml, plain_name, read_source, top_of
from ecs_games.loading.importers.editors import is_editor_file, is_editor_part
from ecs_games.loading.nodes import Node
from ecs_games.loading.parsing import parse_document
from ecs_games.loading.readings import Readings

SHIPPED = Path(ecs_games.content.__path__[0])
_STARTERS = "starters"
_FILES = ("game", "templates", "models")
_FOLDERS = ["levels", "templates", "models", "text", "tests", "sounds", "images", "fonts"]
_BUILT_IN_TEXTS = Path(__file__).parent / "text"


def qualify(prefix: str, name: str) -> str:
    return f"{prefix}/{name}" if prefix else name


def files_in(folder: Path) -> list[Path]:
    """A folder's files in natural order (2 before 10), without those that editors and systems leave."""
    litter = re.compile(r"^[.#]|(~|\.(swp|swx|tmp|bak|orig|md))$|^(thumbs\.db|desktop\.ini)$", re.IGNORECASE)
    try:
        found = [path for path in folder.iterdir() if path.is_file()] if folder.is_dir() else []
    except PermissionError as error:
        raise error_at(top_of(folder), f"cannot read the folder: {error.strerror}", "check its permissions") from None
    return sorted(
        (path for path in found if not litter.search(path.name)),
        key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.name.casefold()),
    )


def subfolder_names(folder: Path) -> list[str]:
    try:
        return [plain_name(path.name) for path in folder.iterdir() if path.is_dir()]
    except OSError:
        return []


def yaml_named(folder: Path, stem: str) -> list[Path]:
    return [path for path in files_in(folder) if is_yaml(path) and path.stem.casefold() == stem]


def shipped_games(playable: bool = True) -> list[str]:
    """The full games, then the starters, which are named like `starters/snake`."""
    games = [name for name in _shipped_entries() if yaml_named(SHIPPED / name, "game")]
    return [name for name in games if not playable or (SHIPPED / name / "levels").is_dir()]


def _is_shipped(name: str) -> bool:
    """Playable or not. It looks into no other game's folder."""
    return name in _shipped_entries() and bool(yaml_named(SHIPPED / name, "game"))


def _shipped_entries() -> list[str]:
    starters = [f"{_STARTERS}/{path.name}" for path in sorted(SHIPPED.glob(f"{_STARTERS}/*"))]
    return [*(path.name for path in sorted(SHIPPED.iterdir())), *starters]


def is_starter(name: str) -> bool:
    return name.startswith(f"{_STARTERS}/")


def shipped_folder(name: str) -> Path:
    return SHIPPED / name


def shipped_name(folder: Path) -> str | None:
    """What the game in this folder is called, if it is one of ours."""
    full, root = folder.resolve(), SHIPPED.resolve()
    return full.relative_to(root).as_posix() if full.parent in (root, root / _STARTERS) else None


def is_reserved(name: str) -> bool:
    """Whether a shipped game's name means ours even where a user has a game of that name."""
    return name in (SHIPPED / "reserved.txt").read_text(encoding="utf-8").splitlines()


def own_game(name: str, includer: Path) -> Path | None:
    """The user's game that an include names: within the game that includes it, or else beside that."""
    candidates = [includer / name, includer.resolve().parent / name]
    return next((path.resolve() for path in candidates if name and _is_game(path)), None)


def find_game(name: str | Path) -> Path:
    """The folder of a shipped game's name or of a path. Raises CallError."""
    if not isinstance(name, str | os.PathLike):
        raise CallError(Problem(None, f"a game is given by its name or its folder, not as a {type(name).__name__}"))
    is_shipped = isinstance(name, str) and _is_shipped(name)
    if is_shipped and (is_reserved(str(name)) or not _is_game(Path(name))):
        return SHIPPED / name
    try:
        path = Path(name).expanduser()
        if path.is_file() and path in yaml_named(path.parent, "game"):
            return path.parent
        if yaml_named(path, "game"):
            return path
        exists = path.exists()
    except (OSError, RuntimeError, ValueError):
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
    included: list[tuple[Node, Path]] = field(default_factory=list)
    """Each include that names a folder rather than a shipped game, and where that folder really is."""
    shipped: list[tuple[Node, Path]] = field(default_factory=list)
    """The other includes."""

    def own_files(self, paths: list[Path], report: Report) -> list[Path]:
        """Those that are not links out of the folder."""
        inside = [path for path in paths if is_inside(path, self.path)]
        report.add(*(_link_out(path) for path in paths if path not in inside))
        return inside


class GameSources:
    """All that a game can name, parsed but not yet checked. Raises ContentError if its game.yaml cannot be parsed."""

    def __init__(self, path: Path, report: Report) -> None:
        self.folders: dict[str, Folder] = {}
        self.templates: dict[str, Node] = {}
        self.models: dict[str, Node] = {}
        self.read_models: dict[str, tuple[Part, ...]] = {}
        """No level can change a model, so a sound one that names no file is read only once."""
        self.found_assets: dict[tuple[str, str], Path] = {}
        """By kind and full name. Every level names them anew, and following a path's links is slow."""
        self.texts: dict[str, dict[str, Node]] = {}
        self.gaps: dict[str, list[Problem]] = {}
        """For `template`, `model`, `text` and `game`, the mistakes that kept some of them from being read."""
        self._report = report
        for file in files_in(_BUILT_IN_TEXTS):
            self._add_texts(file, None)
        self._built_in = set(self.texts)
        self._add_game(path, "", ())
        self.main = self.folders[""]
        self.language = self._own_language()
        self.readings = Readings([self.main.settings, *self.templates.values()])

    def full_name(self, name: str, place: Place) -> str:
        return name if "/" in name else qualify(place.source.game, name)

    def is_built_in(self, key: str) -> bool:
        return key in self._built_in

    def _own_language(self) -> str:
        node, known = self.main.settings.entries.get("language"), self.main.languages
        if not node or not isinstance(node.value, str):
            return known[0] if known and "en" not in known else "en"
        if known and node.value.lower() not in known:
            self._report.error(node.place, f"there is no text/{node.value}.yaml", suggest(node.value, known))
            return known[0]
        return node.value.lower()

    def _note_gap(self, what: str, *problems: Problem) -> None:
        self._report.add(*problems)
        self.gaps.setdefault(what, []).extend(problems)

    def _parse(self, path: Path, folder: Folder | None, what: str) -> Node | None:
        try:
            if folder and not is_inside(path, folder.path):
                raise ContentError(_link_out(path))
            return parse_document(read_source(path, folder.prefix if folder else ""), self._report)
        except ContentError as error:
            self._note_gap(what, *error.problems)
            return None

    def _add_game(self, path: Path, prefix: str, chain: tuple[Path, ...]) -> None:
        first, *others = yaml_named(path, "game")
        for other in others:
            self._report.error(top_of(other), f"the game's settings are also in {first.name}", "keep one of the two")
        folder = self.folders[prefix] = Folder(path, prefix, Node({}, top_of(first), top_of(first)))
        settings = self._parse(first, folder, "game")
        folder.settings = settings or folder.settings
        for kind, table in (("templates", self.templates), ("models", self.models)):
            for file in [*yaml_named(path, kind), *filter(is_yaml, files_in(path / kind))]:
                self._add_named(file, folder, table, kind.removesuffix("s"))
        for file in filter(is_yaml, files_in(path / "text")):
            folder.languages.append(file.stem.lower())
            self._add_texts(file, folder)
        if not prefix:
            self._report.add(*_misnamed(path), *_nested(path))
            if settings is None:
                self._report.raise_errors()
        included = folder.settings.entries.get("include")
        for item in included.items if included else ():
            self._include(item, folder, (*chain, path.resolve()))

    def _include(self, node: Node, into: Folder, chain: tuple[Path, ...]) -> None:
        name = node.value if isinstance(node.value, str) else ""
        path = own_game(name, into.path)
        # A user's game that is itself called `parts` can still include ours.
        is_ours = _is_shipped(name) and (
            is_reserved(name) or path in (None, chain[-1]) or bool(shipped_name(into.path))
        )
        path = (SHIPPED / name).resolve() if is_ours else path
        if path is None:
            message = f"there is no game {node.describe()} to include"
            self._note_gap("game", Problem(node.place, message, suggest(name, shipped_games(playable=False))))
        elif not is_ours and not any(_is_beside_or_within(path, game) for game in chain):
            message = f"cannot include {node.describe()}: it leads to {path}, which is not beside or within this game"
            self._note_gap("game", Problem(node.place, message, "move or copy that folder beside this game's"))
        elif path in chain:
            loop = " -> ".join(item.name for item in (*chain[chain.index(path) :], path))
            message = f"games include each other in a cycle: {loop}"
            self._note_gap("game", Problem(node.place, message, "remove one of the includes"))
        else:
            (into.shipped if is_ours else into.included).append((node, path))
            if (prefix := plain_name(path.name)) not in self.folders:
                self._add_game(path, prefix, chain)
            elif self.folders[prefix].path != path:
                self._report.error(node.place, f'two included games are both called "{prefix}"', "rename one folder")

    def _add_named(self, file: Path, folder: Folder, table: dict[str, Node], what: str) -> None:
        root, prefix = self._parse(file, folder, what), folder.prefix
        for name, node in root.entries.items() if root else ():
            if earlier := table.get(qualify(prefix, name)):
                self._report.error(node.key, f'the {what} "{name}" is already defined at {earlier.key}', "rename one")
            else:
                table[qualify(prefix, name)] = node

    def _add_texts(self, file: Path, folder: Folder | None) -> None:
        root, lang = self._parse(file, folder, "text"), file.stem.lower()
        for key, node in root.entries.items() if root else ():
            full = qualify(folder.prefix if folder else "", key)
            earlier = self.texts.get(full, {}).get(lang)
            if "/" in key:
                self._report.error(node.key, f'a text cannot be called "{key}"', "use letters, digits, _ and -")
            elif node.fault or not isinstance(node.value, str):
                message = f'the text "{key}" must be text, not {node.describe()}'
                self._note_gap("text", node.fault or Problem(node.place, message, "put it in quotes"))
            elif earlier and not self.is_built_in(full):
                self._report.error(node.key, f'the text "{key}" is already defined at {earlier.key}', "keep one")
            else:
                self.texts.setdefault(full, {})[lang] = node


def _is_beside_or_within(path: Path, game: Path) -> bool:
    return path.parent == game.parent or path.is_relative_to(game)


def _link_out(path: Path) -> Problem:
    return Problem(top_of(path), "this is a link to outside the game's folder", "copy the file in")


def _misnamed(game: Path) -> list[Problem]:
    """Warnings of files and folders that are never read, but are called almost like those that are."""
    files = [path.name for path in files_in(game) if not (is_yaml(path) and path.stem.casefold() in _FILES)]
    near = [
        (name, meant)
        for names, known in ((files, [f"{stem}.yaml" for stem in _FILES]), (subfolder_names(game), _FOLDERS))
        for name in names
        for meant in difflib.get_close_matches(name.casefold(), known, n=1, cutoff=0.8)
        if not (game / meant).exists()
    ]
    return [
        Problem(top_of(game / name), "this is never read", f'did you mean to call it "{meant}"?', warning=True)
        for name, meant in near
    ]


def _nested(game: Path) -> list[Problem]:
    """Warnings of subfolders where only files are read."""
    return [
        Problem(top_of(game / kind / name), "this is never read", f"move its files up into {kind}/", warning=True)
        for kind in _FOLDERS
        if kind not in ("sounds", "images", "fonts", "tests") and is_inside(game / kind, game)
        for name in sorted(subfolder_names(game / kind))
        if not name.startswith((".", "_")) and not _is_an_editors(game / kind / name)
    ]


def _is_an_editors(folder: Path) -> bool:
    """Whether it is for tile sets, pictures, backups or the levels of a project, and holds no YAML."""
    files = [Path(name) for _, _, names in os.walk(folder) for name in names]
    is_a_projects = any(is_editor_file(path) and path.stem == folder.name for path in files_in(folder.parent))
    has_parts = any(is_editor_file(path) or is_editor_part(path) for path in files)
    return (is_a_projects or has_parts) and not any(map(is_yaml, files))


def _is_game(path: Path) -> bool:
    try:
        return bool(yaml_named(path, "game"))
    except (OSError, ValueError):
        return False
