"""A sheet that is begun from another's empty link becomes what that link leads to."""

from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.commit import commit
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.request import Form, Request

LINK_FROM, LINK_AS = "for", "as"
"""In an address: the sheet that waits for this one, and the name of its link."""


def wanted_link(request: Request) -> Form:
    return {key: text for key, text in (request.address or {}).items() if key in (LINK_FROM, LINK_AS)}


def link_if_wanted(request: Request, sheet: Sheet) -> None:
    store, wanted = request.store, wanted_link(request)
    if not (wanted and sheet.record.copy and (owner := store.linked(wanted.get(LINK_FROM, "")))):
        return
    link = owner.sheet_type.layout.links.get(name := wanted.get(LINK_AS, ""))
    if link and sheet.record.sheet == f"{owner.record.game}/{link.link}" and not owner.linked(name):
        commit(store, owner, Command(f"{request.id}+", Verb.PICK, ValuePath(name), sheet.record.own_id))
