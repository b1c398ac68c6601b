"""The GM's screen: the party, what is in play, and notes. They are columns, or tabs on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from htpy import Node, div, h2, input, label, section, span

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.gm_notes import CLOCKS, GM_NOTES, NOTES
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.commit import commit
from veneer.engine.sheets.store.formats import ID
from veneer.engine.sheets.store.record import PLACE, SheetRecord
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.storage_mirror import LOG
from veneer.engine.widgets.gm import adding, encounter, notes, party, roster
from veneer.engine.widgets.gm.card import OPEN, card, editable, sheet_panel
from veneer.engine.widgets.parts import (
    actions,
    hidden,
    hint,
    link_button,
    move_button,
    refusal_card,
    widget_form,
)
from veneer.engine.widgets.request import Reply, Request
from veneer.engine.widgets.sharing import receive
from veneer.engine.widgets.sheet.actions import acted
from veneer.engine.widgets.sheet.forecast import forecast
from veneer.engine.widgets.sheet.form import SHEET_ID, sheet_form
from veneer.engine.widgets.sheet.shown import Shown, view_of

if TYPE_CHECKING:
    from veneer.engine.widgets.live.on_screen import LiveScreen

TABS = {"party": N_("The party"), "play": N_("In play"), "notes": N_("Notes")}
ANCHORS = {"party": "roster", "play": "in-play", "notes": "gm-notes"}
RULINGS = "table-rulings"
"""The anchor of the table's sheet, which is under the screen."""
# The names of forms. A sole sheet's form is named for its kind, and any other's for its id.
STATE, ROSTER, TABLES, CLOCK_FORM, SOLE = "screen", "roster", "tables", "clocks", "the-"
TAB, OPENED = "_tab", "_opened"
CLOSE = "screen.close"


@dataclass(frozen=True)
class Tapped:
    """What a tap has done."""

    reply: Reply = field(default_factory=Reply)
    """Its HTML goes beside the button."""
    shown: Shown | None = None
    opened: str | None = None
    """The form whose whole sheet is now to be shown, if that has changed."""
    added: str = ""
    """The form of a sheet that has just been put in play."""


def screen(request: Request) -> Reply:
    if linked := receive.shared_link(request):
        return linked
    settings, store = request.settings, request.store
    roster_reply, pasted = roster.tended(request, ROSTER)
    tapped = _tapped(request)
    members = [sheet for kind in settings["roster"] for sheet in store.with_live(kind, "roster")]
    own = _sole(request, f"{settings['game']}/{GM_NOTES}")
    sheets = {
        "party": {_form_of(kind): _sole(request, kind) for kind in settings["party"]},
        "play": {sheet.id: sheet for kind in settings["play"] for sheet in store.all(kind, "gm")},
        "notes": {_form_of(kind): _sole(request, kind) for kind in settings["notes"]},
    }
    everyone = [own, *members, *(sheet for column in sheets.values() for sheet in column.values())]
    request.storage.load(LOG + sheet.id for sheet in everyone if sheet.id)
    log = notes.screen_log(request, everyone)
    state = request.forms.get(STATE, {})
    opened = state.get(OPENED, "") if tapped.opened is None else tapped.opened
    latest = tapped.shown.sheet.id if tapped.shown else log[0][0].id if log else ""

    def drawn(name: str, sheet: Sheet) -> Node:
        shown = tapped.shown if tapped.shown and name == request.source else None
        shown = shown or Shown(sheet, request.forms.get(name, {}))
        if name == opened:
            return _whole(request, shown, name)
        is_sole, is_new = name.startswith(SOLE), name == tapped.added
        return card(request, shown, name, is_sole=is_sole, is_new=is_new, has_result=sheet.id == latest)

    cards = {tab: [drawn(name, sheet) for name, sheet in column.items()] for tab, column in sheets.items()}
    live, owned = _live_screen(request), [sheet for column in sheets.values() for sheet in column.values()]
    nobody = (
        _("Invite your players. Their characters appear here as they join.")
        if live and live.seat.is_live
        else _(roster.ASK_FOR_LINKS)
    )
    party_cards = party.party_cards(request, members, own, live) or hint(nobody)
    roster_form = _roster(request, party_cards, pasted, roster_reply.html)
    has_rulings = own.sheet_type.rules.game.rulings
    to_table = link_button(
        f"#{RULINGS}",
        _("Rulings, invitations and going live") if has_rulings else _("Invitations and going live"),
    )
    columns = {
        "party": (cards["party"], roster_form, actions(to_table)),
        "play": (
            live.showing([*owned, own]) if live else None,
            cards["play"],
            _own_field(request, own, CLOCK_FORM, CLOCKS),
            _play_tools(request, list(sheets["play"].values()), tapped.reply.html),
        ),
        "notes": (
            _own_field(request, own, _form_of(own.record.sheet), NOTES),
            widget_form(TABLES, "", notes.table_buttons(request, own, log)),
            cards["notes"],
            notes.log_list(request, log, live.players_rolls() if live else ()),
        ),
    }
    tab = _tab(request, sheets, "notes" if own.id and request.named == own.id else state.get(TAB, ""))
    html = div(class_="v-screen")[
        _tabs(tab, opened),
        [
            section(class_=f"v-gm-column v-gm-{name}", aria_labelledby=ANCHORS[name])[
                h2(class_="v-title", id=ANCHORS[name])[_(TABS[name])], body
            ]
            for name, body in columns.items()
        ],
    ]
    announce = tapped.shown.announce if tapped.shown else tapped.reply.announce or roster_reply.announce
    download = tapped.shown.download if tapped.shown else tapped.reply.download
    return Reply((live.bar(owned) if live else None, html), announce, download=download, go=tapped.reply.go)


def _live_screen(request: Request) -> "LiveScreen | None":
    if not request.is_seated:
        return None
    from veneer.engine.widgets.live.on_screen import live_screen

    return live_screen(request, request.settings["game"])


def _form_of(kind: str) -> str:
    return SOLE + kind.partition("/")[2]


def _sole(request: Request, kind: str, form: str = "") -> Sheet:
    """The one sheet of its kind. Until it is saved, it has whatever id the page has given it."""
    store, id_ = request.store, request.forms.get(form or _form_of(kind), {}).get(SHEET_ID, "")
    named = store.get(request.named)
    if named and named.sheet == kind and named.place == "gm" and not named.deleted:
        store.use(named)
    blank = SheetRecord(id_ if ID.fullmatch(id_) and not store.get(id_) else "", kind, {PLACE: "gm"})
    return store.open(store.last(kind, "gm") or blank)


def _tapped(request: Request) -> Tapped:
    store, settings, source = request.store, request.settings, request.source
    if not request.action or (source == ROSTER and request.move not in (party.ACT, party.NEW_ROUND)):
        return Tapped()
    if request.move in (OPEN, CLOSE):
        return Tapped(opened=source if request.move == OPEN else "")
    if source == encounter.TOOLS:
        return _add_or_clear(request)
    own = f"{settings['game']}/{GM_NOTES}"
    soles = {_form_of(kind): kind for kind in (own, *settings["party"], *settings["notes"])}
    if kind := (soles | dict.fromkeys((ROSTER, TABLES, CLOCK_FORM), own)).get(source):
        sheet = _sole(request, kind, source)
        sheet = sheet if sheet.id else store.open(replace(sheet.record, id=next(store.ids)))
    elif record := store.get(source):
        sheet = store.open(record)
    else:
        return Tapped()
    if source == ROSTER:
        party.mark_acted(request, sheet)
        return Tapped(Reply(announce=_("Done.")))
    if source == TABLES:
        sheet = commit(store, sheet, Command(request.id, Verb.DRAW, text=request.args["table"]))
        store.use(sheet.record)
        return Tapped(Reply(announce=store.records.log(sheet.id)[-1].line()))
    shown = acted(request, sheet)
    return Tapped(encounter.removed([shown.sheet])) if shown.sheet.record.deleted else Tapped(shown=shown)


def _add_or_clear(request: Request) -> Tapped:
    if request.move not in (adding.ADD, adding.ADD_QUICK):
        in_play = [sheet for kind in request.settings["play"] for sheet in request.store.all(kind, "gm")]
        return Tapped(encounter.tidied(request, in_play))
    try:
        sheet = adding.add(request)
    except RefusedError as refusal:
        return Tapped(Reply(refusal_card(refusal), str(refusal)))
    # A blank sheet has nothing to show on a card.
    is_blank = not sheet.record.own_values
    if is_blank and not sheet.sheet_type.layout.gm:
        return Tapped(Reply(go=request.address_of(sheet)))
    return Tapped(
        Reply(announce=_("{name} is added.", name=sheet.name)),
        opened=sheet.id if is_blank else None,
        added=sheet.id,
    )


def _tab(request: Request, sheets: dict[str, dict[str, Sheet]], chosen: str) -> str:
    """The tab that a link names, or else the one that was chosen."""
    address = request.address or {} if request.opening else {}
    for name, column in sheets.items():
        if ANCHORS[name] in address or any(request.named == (one.id or None) for one in column.values()):
            return name
    return chosen if chosen in TABS else "party"


def _tabs(tab: str, opened: str) -> Node:
    return widget_form(
        STATE,
        "v-gm-tabs",
        hidden(OPENED, opened),
        div(role="radiogroup", aria_label=_("Part of the screen"))[
            [
                label[input(type="radio", name=TAB, value=name, checked=name == tab), span[_(title)]]
                for name, title in TABS.items()
            ]
        ],
        data_tab=tab,
    )


def _whole(request: Request, shown: Shown, name: str) -> Node:
    close = move_button(CLOSE, _("Fold it away"), "v-quiet", _("Fold it away: {name}", name=shown.sheet.name))
    return div(class_="v-gm-card v-gm-whole", id=f"{request.key}{name}-whole")[
        widget_form("whole", "", actions(close)),
        sheet_form(request, shown, name, odds=forecast(request, shown.sheet), in_list=True),
    ]


def _own_field(request: Request, own: Sheet, form: str, name: str) -> Node:
    own = own if own.record.copy else _sole(request, own.record.sheet, form)
    view = view_of(request, Shown(own, request.forms.get(form, {})), f"{request.key}{form}")
    return sheet_panel(view, own, form, f"v-gm-{name}-form", editable(view, name))


def _roster(request: Request, members: Node, pasted: str, said: Node) -> Node:
    if not request.settings["roster"]:
        return None
    return widget_form(
        ROSTER,
        "v-gm-stack",
        members,
        roster.paste_box(request, pasted),
        div[said],
    )


def _play_tools(request: Request, in_play: Sequence[Sheet], said: Node) -> Node:
    form, kinds = request.forms.get(encounter.TOOLS, {}), request.settings["play"]
    return widget_form(
        encounter.TOOLS,
        "v-gm-stack",
        div[said],
        adding.adder(request, kinds, form) if kinds else None,
        encounter.whole_encounter(request, in_play),
        id=f"{request.key}-tools",
    )
