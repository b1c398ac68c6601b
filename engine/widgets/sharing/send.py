"""A link to sheets, with its QR code."""

from collections.abc import Sequence

from htpy import Element, Node, button, div, input, label, p

from veneer.engine.language import _, numeral
from veneer.engine.sheets.model.game import TABLE
from veneer.engine.sheets.store import formats, links
from veneer.engine.sheets.store.secrets import for_link, public_name
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.parts import actions, copy_button, hidden, hint, move_button
from veneer.engine.widgets.request import Form, Request
from veneer.engine.widgets.sharing.files import file_name

SHARING = "_sharing"
LINK = "link"
"""The fragment's key for sheets that are shared, and so previewed before they are kept."""
LIVE = "live"
"""Its key for the seat that an invitation offers, with the live table's key."""
LONGEST_FOR_QR = 1_200

qr_code = Element("veneer-qr")


def is_sharing(form: Form, move: str) -> bool:
    """Whether a form's share panel is open after a move."""
    return move == "share" or (bool(form.get(SHARING)) and move != "unshare")


def shared_file(request: Request, sheets: Sequence[Sheet]) -> tuple[str, str]:
    """What the link holds, and no more, as a file."""
    copies = [formats.Copy(record, by_link=True) for record in for_link(request.store, sheets)]
    return file_name(request, " ".join(map(public_name, sheets))), formats.write_backup(
        formats.Backup(copies)
    )


def share_panel(request: Request, sheets: Sequence[Sheet], export: str, close: str) -> Node:
    """`export` and `close` are the actions of its two buttons that need the engine."""
    sheet_type, title = sheets[0].sheet_type, ", ".join(map(public_name, sheets))
    game, page = sheet_type.rules.game, sheet_type.layout.page
    about = _("A snapshot: later changes do not follow it. Anyone who has the link can read it.")
    if sheet_type.name == TABLE:
        page = next((layout.page for layout in game.sheets.values() if not layout.gm), page)
        about = _("Players who open this play by your rulings. Send it again when you change them.")
    link = f"{request.page(game.id, page, whole=True)}#{LINK}={links.pack(for_link(request.store, sheets))}"
    if sheet_type.name == TABLE and request.is_seated:
        from veneer.engine.widgets.live.invitation import packed_seat

        if (seat := packed_seat(request, sheets[0].record)) is None:
            return div(class_="v-card v-plain")[hidden(SHARING, "on"), hint(_("Making the table's keys…"))]
        if seat:
            link, about = (
                f"{link}&{LIVE}={seat}",
                _("Whoever opens this can join your table, so send it only to your players."),
            )
    save = move_button(
        export, _("Save the file"), "v-primary" if len(link) > links.LONGEST_FOR_CHAT else "v-quiet"
    )
    shown = label(class_="v-link")[_("Link"), input(name=LINK, type="text", readonly=True, value=link)]
    parts: Node
    main: list[Node]
    if len(link) > links.LONGEST_FOR_CHAT:
        parts = (
            p[
                _(
                    "At {length} characters this link is too long for chat. Send the file instead.",
                    length=numeral(len(link)),
                )
            ],
            shown,
        )
        main, other = [save], copy_button(link, _("Copy the link"))
    else:
        parts = (
            qr_code(data_text=link, role="img", aria_label=_("QR code of the link"))
            if len(link) <= LONGEST_FOR_QR
            else None,
            shown,
        )
        send = button(
            class_="v-button v-primary v-if-sharing", type="button", data_share=link, data_title=title
        )
        main, other = [send[_("Send…")], copy_button(link, _("Copy the link"), "")], save
    # Each tap on Share brings it into view, though it is open already, and no other tap does.
    return div(class_="v-card v-plain v-share", data_result=request.move == "share" and request.id)[
        hidden(SHARING, "on"),
        parts,
        hint(about),
        actions(*main, actions(other, move_button(close, _("Close"), "v-quiet"))),
    ]
