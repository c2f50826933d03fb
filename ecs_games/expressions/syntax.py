"""From an expression's text to its tree, within the limits."""

import ast
import re
import warnings

LONGEST = 1000
DEEPEST = 100
_ADVICE = (
    (r"(?<![=!<>])=(?!=)", 'to compare, write "=="'),
    (r"&&", 'write "and"'),
    (r"\|\|", 'write "or"'),
    (r"!(?!=)", 'write "not"'),
    (r"\?", 'write "a if condition else b"'),
    ("[\u2018\u2019\u201c\u201d]", "use straight quotes"),
)


class Mistake(Exception):
    """`offset` counts the expression's characters before the place. With no message, it has been reported already."""

    def __init__(self, offset: int, message: str = "", remedy: str = "") -> None:
        super().__init__(message)
        self.offset, self.message, self.remedy = offset, message, remedy


class Tree:
    """Raises Mistake."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise Mistake(
                0, f"this expression passes the limit of {LONGEST:,} characters", "split it over several rules"
            )
        self.text = re.sub(r"\s", " ", text).rstrip()
        self._indent = len(self.text) - len(self.text.lstrip())
        self._bytes = self.text.lstrip().encode(errors="replace")
        self.root = self._parse()
        level: list[ast.AST] = [self.root]
        for _ in range(DEEPEST):
            level = [child for node in level for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
            if not level:
                return
        raise _too_deep()

    def start_of(self, node: ast.expr) -> int:
        return self._offset(node.col_offset)

    def end_of(self, node: ast.expr) -> int:
        return self._offset(node.end_col_offset or 0)

    def text_of(self, node: ast.expr) -> str:
        return self.text[self.start_of(node) : self.end_of(node)]

    def _offset(self, in_bytes: int) -> int:
        return self._indent + len(self._bytes[:in_bytes].decode(errors="ignore"))

    def _parse(self) -> ast.expr:
        unquoted = re.sub(r"""'[^']*'|"[^"]*\"""", lambda found: "_" * len(found[0]), self.text)
        if "#" in unquoted:
            raise Mistake(
                unquoted.index("#"), "# has no meaning in an expression", "delete it, or put the text in quotes"
            )
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self._bytes.decode(), mode="eval").body
        except SyntaxError as error:
            if "too many nested" in error.msg:
                raise _too_deep() from None
            for pattern, advice in _ADVICE:
                if found := re.search(pattern, unquoted):
                    raise Mistake(found.start(), f'"{found[0]}" has no meaning in an expression', advice) from None
            offset = self._indent + error.offset - 1 if error.offset else len(self.text)
            reason = error.msg.partition(". ")[0].removesuffix(" (detected at line 1)")
            raise Mistake(
                offset, f"this is not an expression: {reason}", "an example: self.ammo > 0 and not at(self, bomb)"
            ) from None
        except (RecursionError, MemoryError):
            raise _too_deep() from None
        except ValueError as error:
            raise Mistake(0, f"this is not an expression: {error}") from None


def _too_deep() -> Mistake:
    return Mistake(0, f"this expression passes the limit of {DEEPEST} levels of nesting", "split it over several rules")
