"""The sheets on this device, by game and by table, with a box to search them."""

from collections import defaultdict
from collections.abc import Sequence

from htpy import Node, a, b, div, h2, h3, li, section, small, span, ul
from markupsafe import Markup

from veneer.engine.language import _, ngettext
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.store.record import SheetRecord
from veneer.engine.widgets import dates
from veneer.engine.widgets.book.rulings import table_name
from veneer.engine.widgets.parts import actions, hidden, hint, move_button, rendered
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.searching import matches, search_box
from veneer.engine.widgets.sharing.import_panel import name_of
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.summaries import summary_line

SOUGHT, LISTED, MORE = "find", "_listed", "show-more"
AT_A_TIME = 40
Group = tuple[int, str]
"""Where a group of sheets comes in the order, and its title."""

_drawn: dict[str, tuple[object, Markup]] = {}


def sheet_list(request: Request, records: Sequence[SheetRecord]) -> Node:
    """The records come latest first, and so do the games. The rest of a long list waits for a tap."""
    sought, listed = request.form.get(SOUGHT, ""), request.form.get(LISTED, "")
    most = (int(listed) if listed.isdecimal() else AT_A_TIME) + AT_A_TIME * (request.move == MORE)
    found = [one for one in records if matches(sought, *_words(request, one))] if sought.strip() else records
    games: dict[str, dict[Group, list[SheetRecord]]] = defaultdict(lambda: defaultdict(list))
    for record in map(request.store.current, found[:most]):
        games[_game(request, record)][_group(request, record)].append(record)
    left = len(found) - most
    return div(class_="v-sheet-list", id=f"{request.key}-list")[
        search_box(SOUGHT, sought, _("Search by name, game or table"))
        if len(records) > 1 or sought
        else None,
        hidden(LISTED, str(most)),
        [_section(request, title, groups) for title, groups in games.items()],
        hint(_("No sheet has those words.")) if records and not found else None,
        actions(
            hint(ngettext("{count} older sheet not shown.", "{count} older sheets not shown.", left)),
            move_button(MORE, _("Show more")),
        )
        if left > 0
        else None,
    ]


def _words(request: Request, stored: SheetRecord) -> list[str]:
    record = request.store.current(stored)
    texts = (one for one in record.own_values.values() if isinstance(one, str))
    return [_game(request, record), _group(request, record)[1], *texts]


def _game(request: Request, record: SheetRecord) -> str:
    return request.games[record.game].title if record.sheet in request.store.kinds else _("Other games")


def _group(request: Request, record: SheetRecord) -> Group:
    if record.is_table or record.place != "player":
        return (1, _("On your roster")) if record.place == "roster" else (2, _("Tables and GM's sheets"))
    table = request.store.table(record.game, record)
    return 0, _("At {table}", table=table_name(table)) if table else _("Your characters")


def _section(request: Request, title: str, groups: dict[Group, list[SheetRecord]]) -> Node:
    order = sorted(groups, key=lambda group: group[0])
    first = groups[order[0]][0]
    return section(class_="v-section", data_game=first.game if first.sheet in request.store.kinds else None)[
        h2(class_="v-title")[title],
        [
            (
                h3(class_="v-group-title")[group[1]],
                ul(class_="v-entries")[Markup("").join(_item(request, one) for one in groups[group])],
            )
            for group in order
        ],
    ]


def _item(request: Request, record: SheetRecord) -> Markup:
    if record.sheet not in request.store.kinds:
        return _entry(
            record,
            div[b[name_of(request, record)], span[_("“{kind}” is not on this site.", kind=record.sheet)]],
            name_of(request, record),
        )
    # The list is drawn again at each tap, and nearly all of it is as it was.
    inputs = record, request.store.rules(record.game, record), request.root
    if _drawn.get(record.id, (None,))[0] != inputs:
        sheet = request.store.open(record)
        layout = sheet.sheet_type.layout
        about = f"{layout.title} · {request.date(record.time, dates.DATE)}"
        link = a(href=request.address_of(sheet))[b[sheet.name], span[summary_line(sheet)], small[about]]
        can_copy = not layout.gm and record.place != "roster"
        _drawn[record.id] = inputs, _entry(record, link, sheet.name, can_copy=can_copy)
    return _drawn[record.id][1]


def _entry(record: SheetRecord, text: Node, name: str, *, can_copy: bool = False) -> Markup:
    def tool(move: str, style: str, label: str) -> Markup:
        return move_button(action(move, id=record.id), "", f"v-icon {style}", label)

    return rendered(
        li(id=f"sheet-{record.id}")[
            text,
            tool(Tool.DUPLICATE, "v-duplicate", _("Duplicate {name}", name=name)) if can_copy else None,
            tool("export", "v-export", _("Export {name}", name=name)),
            tool("delete", "v-remove", _("Delete {name}", name=name)),
        ]
    )
