"""Every sheet on this device, and those that were deleted."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from htpy import Node, b, details, div, li, small, summary, ul

from veneer.engine.language import _, in_sentence, ngettext
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.commit import set_deleted
from veneer.engine.sheets.store.record import SheetRecord
from veneer.engine.widgets.parts import (
    actions,
    hint,
    link_button,
    message,
    move_button,
    refusal_card,
    widget_form,
)
from veneer.engine.widgets.request import Reply, Request
from veneer.engine.widgets.sharing import files, receive
from veneer.engine.widgets.sharing.import_panel import copies_panel, imported, name_of
from veneer.engine.widgets.sharing.sheet_list import sheet_list
from veneer.engine.widgets.sheet.actions import acted
from veneer.engine.widgets.sheet.tools import Tool


def characters(request: Request) -> Reply:
    if linked := receive.shared_link(request):
        return linked
    try:
        done, importer = _act(request), imported(request)
    except RefusedError as refusal:
        done, importer = Reply(refusal_card(refusal), str(refusal)), Reply()
    survey = request.store.records.survey()
    records = sorted(survey.records, key=attrgetter("time"))[::-1]
    here = [record for record in records if not record.deleted]
    html = widget_form(
        "",
        "v-characters",
        div(id=f"{request.key}-done")[done.html],
        sheet_list(request, here),
        None if here else hint(_("No characters on this device yet.")),
        actions(*_new_sheets(request)),
        _unreadable(survey.unreadable),
        copies_panel(request, importer),
        _bin(request, [record for record in records if record.deleted]),
    )
    return Reply(html, done.announce or importer.announce, download=done.download, go=importer.go)


def _act(request: Request) -> Reply:
    store, storage = request.store, request.storage
    record = store.get(request.args.get("id", ""))
    match request.move:
        case files.EXPORT_ALL:
            return files.export_all(request)
        case "export" if record:
            return files.exported(request, [record], name_of(request, record))
        case Tool.DUPLICATE if record:
            made = acted(request, store.open(record)).sheet
            said = _("{name} is made.", name=made.name)
            return Reply(
                message(said, Tone.GOOD, link_button(request.address_of(made), _("Open it"), "")), said
            )
        case "delete" if record:
            set_deleted(store, record, Command(request.id, Verb.DELETE))
            said = _("{name} is deleted.", name=name_of(request, record))
            return Reply(
                message(said, Tone.PLAIN, move_button(action("restore", id=record.id), _("Undo"))), said
            )
        case "restore" if record:
            set_deleted(store, record, Command(request.id, Verb.RESTORE))
            return Reply(announce=_("{name} is back.", name=name_of(request, record)))
        case "empty-bin":
            store.records.erase([record for record in store.records.all() if record.deleted])
            return Reply(announce=_("The bin is empty."))
        case "download" if text := storage.get(request.args["key"]):
            return Reply(download=(files.file_name(request, _("unreadable")), text))
    return Reply()


def _new_sheets(request: Request) -> list[Node]:
    return [
        link_button(
            f"{request.page(game.id, layout.page)}#id=new",
            _("New: {game} {kind}", game=game.title, kind=in_sentence(layout.title)),
            "",
        )
        for game in request.games.values()
        for layout in game.sheets.values()
        if not layout.gm
    ]


def _unreadable(reasons: Mapping[str, str]) -> Node:
    return [
        div(class_="v-notice v-bad")[
            _("A stored sheet cannot be opened. {reason} It is kept as it is.", reason=reason),
            actions(move_button(action("download", key=key), _("Download it"))),
        ]
        for key, reason in reasons.items()
    ]


def _bin(request: Request, records: Sequence[SheetRecord]) -> Node:
    if not records:
        return None
    items = [
        li[
            div[b[name_of(request, record)], small[request.date(record.time)]],
            move_button(action("restore", id=record.id), _("Bring back")),
        ]
        for record in records
    ]
    return details(class_="v-section", id=f"{request.key}-bin")[
        summary[_("Deleted ({number})", number=len(records))],
        ul(class_="v-entries")[items],
        details(class_="v-fold")[
            summary[_("Empty the bin")],
            actions(
                move_button(
                    "empty-bin", ngettext("Erase it for good", "Erase all {count} for good", len(records))
                )
            ),
        ],
    ]
