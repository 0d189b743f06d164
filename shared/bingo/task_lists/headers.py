"""Finds the header, in English, Dutch or Portuguese."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from shared.bingo.task_lists.rows import Row, Unreadable, quoted

_HEADINGS = {
    "title": "title titles titel titels titulo titulos tasktitle taskname",
    # These name the title too, unless another column is called that.
    "task": "task tasks challenge challenges opdracht opdrachten taak taken uitdaging "
    "fotoopdracht fotoopdrachten tarefa tarefas desafio desafios missao nomedatarefa",
    "name": "name naam nome",
    "description": "description descriptions desc details taskdescription omschrijving "
    "beschrijving toelichting uitleg descricao detalhes",
    "points": "points point pts score punten punt aantalpunten pontos ponto pontuacao",
    "position": "position pos cell square positie vak vakje posicao casa",
    "number": "# nr no n num number nummer numero",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_TITLES = ("title", "task", "name")
_MOST_ROWS_ABOVE_A_LONE_HEADING = 3


@lru_cache(maxsize=1024)
def role_of(cell: str) -> str | None:
    if len(cell) > 40:
        return None
    # Without a remark such as "(optional)", accents, spaces and punctuation.
    plain = unicodedata.normalize("NFKD", re.sub(r"\(.*\)|\[.*\]", "", cell)).casefold()
    key = re.sub(r"[\W_]", "", plain)
    return _ROLES.get(key or plain.strip())


def roles_in(cells: Sequence[str]) -> set[str]:
    return {role for cell in cells if cell and (role := role_of(cell))}


def find_header(rows: Sequence[Row]) -> Row | None:
    best = max(rows, key=lambda row: len(roles_in(row.cells)), default=None)
    if best and len(roles_in(best.cells)) >= 2:
        return best
    # One known word may be a caption above the header, or a task far down a list.
    top = rows[: _MOST_ROWS_ABOVE_A_LONE_HEADING + 1]
    titled = [row for row in top if roles_in(row.cells).intersection(_TITLES)]
    return max(titled, key=lambda row: len(row.filled), default=None)


def read_columns(header: Row) -> dict[str, int]:
    """The column of `title`, and of those of `description`, `points`, `position` or `number`."""
    columns: dict[str, int] = {}
    for column, cell in enumerate(header.cells):
        if role := role_of(cell):
            if role in columns:
                both = f"{quoted(header.cells[columns[role]])} and {quoted(cell)}"
                raise Unreadable(f"the columns {both} mean the same. Remove one.", header.number)
            columns[role] = column
    titles = [columns.pop(role) for role in _TITLES if role in columns]
    if not titles:
        raise Unreadable("the header has no column named title, titel or título.", header.number)
    if "position" in columns:
        columns.pop("number", None)
    return {"title": titles[0], **columns}
