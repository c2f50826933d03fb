"""Rectangles, compared by brute force. Nothing here comes from the engine's geometry."""

from typing import NamedTuple

SLACK = 1e-5


class Rect(NamedTuple):
    """Its centre and its whole size."""

    x: float
    y: float
    width: float
    height: float

    def low(self, axis):
        return self[axis] - self[axis + 2] / 2

    def high(self, axis):
        return self[axis] + self[axis + 2] / 2

    def shared(self, other, axis):
        """How much of an axis both cover. It is negative across a gap."""
        return min(self.high(axis) - other.low(axis), other.high(axis) - self.low(axis))

    def overlaps(self, other):
        return self.shared(other, 0) > SLACK and self.shared(other, 1) > SLACK

    def hits(self, others):
        return [other for other in others if self.overlaps(other)]

    def at(self, x, y):
        return self._replace(x=x, y=y)

    def spanning(self, other):
        left, top = (min(self.low(axis), other.low(axis)) for axis in (0, 1))
        right, bottom = (max(self.high(axis), other.high(axis)) for axis in (0, 1))
        return between(left, top, right, bottom)


def between(left, top, right, bottom):
    return Rect((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def tiles(rows, char="#"):
    return [Rect(x + 0.5, y + 0.5, 1, 1) for y, row in enumerate(rows) for x, found in enumerate(row) if found == char]


def edges(rows):
    """Thick walls all around the map."""
    width, height, far = len(rows[0]), len(rows), 1000
    return [
        between(-far, -far, 0, far),
        between(width, -far, far, far),
        between(-far, -far, far, 0),
        between(-far, height, far, far),
    ]


def images(rect, rows):
    """The rectangle, and where it shows on the far sides of a map that wraps."""
    width, height = len(rows[0]), len(rows)
    shifted = (rect.at(rect.x + dx, rect.y + dy) for dx in (0, -width, width) for dy in (0, -height, height))
    return [image for image in shifted if image.overlaps(between(0, 0, width, height))]


def has_a_clear_way(start, end, walls):
    """Whether it can have got there along one axis and then the other."""
    corners = start.at(end.x, start.y), start.at(start.x, end.y)
    return any(not (start.spanning(corner).hits(walls) or corner.spanning(end).hits(walls)) for corner in corners)


def is_shut_in(rect, rows, wraps):
    """Whether it fits nowhere among the tiles that can be reached from the one at its centre."""
    width, height, walls = len(rows[0]), len(rows), tiles(rows) + ([] if wraps else edges(rows))
    pocket = [(int(rect.x), int(rect.y))]
    for x, y in pocket:  # which grows meanwhile
        corner = between(x, y, x + rect.width, y + rect.height)
        if not any(piece.hits(walls) for piece in (images(corner, rows) if wraps else [corner])):
            return False
        for column, row in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            cell = column % width, row % height
            if (wraps or cell == (column, row)) and rows[cell[1]][cell[0]] != "#" and cell not in pocket:
                pocket.append(cell)
    return True
