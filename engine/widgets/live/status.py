"""One line that says how the live table stands. It opens on who is here, and on the table's log."""

from collections.abc import Iterator
from functools import lru_cache

from htpy import Node, b, div, li, ol, s, small, span, time, ul
from markupsafe import Markup

from veneer.engine.language import _, ngettext
from veneer.engine.sheets.live import inbox, mirrors, rolls
from veneer.engine.sheets.live.addresses import OWN_BROKER, host_of
from veneer.engine.sheets.live.report import PROTOCOL, Roll, heard_from, reports
from veneer.engine.sheets.live.seat import Seat, seat_at
from veneer.engine.sheets.model.action import Action, action
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.model.words import headings
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.store.secrets import public_name
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets import dates
from veneer.engine.widgets.cards import notice_card
from veneer.engine.widgets.gm.party import numbered
from veneer.engine.widgets.live.exchange import connection_of
from veneer.engine.widgets.live.setup import LiveTool
from veneer.engine.widgets.parts import actions, group_title, hint, move_button, put_off, rendered
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.sheet.panels import panel

MOST_DICE_ON_BAR = 3
"""More would push the outcome off a phone's line."""
MOST_LOGGED = 40


def on_seat(tool: LiveTool, seat: Seat, **args: object) -> Action:
    return action(tool, table=seat.table, **args)


def broker_name(request: Request, broker: str) -> str:
    return host_of(request.site if broker == OWN_BROKER else broker)


def posting_note(request: Request, seat: Seat) -> str:
    if connection_of(request, seat).webhook_failed:
        return _("Discord has refused the webhook, so rolls are not being posted.")
    return _("Open rolls are posted to Discord.")


def status_bar(request: Request, seat: Seat, key: str) -> Node:
    """It is drawn only as the reply is written out, by when the table's log has this request's roll."""
    return lambda: _bar(request, seat_at(request.store, seat.table) or seat, key)


def _bar(request: Request, seat: Seat, key: str) -> Node:
    """It keeps one height whatever it says, so that nothing moves under a thumb."""
    log, troubles = rolls.table_log(request.store, seat), list(_troubles(request, seat))
    latest = next((roll for roll in log if not roll.is_undone), None)
    if latest and latest.faces.count(",") >= MOST_DICE_ON_BAR:
        latest = latest._replace(faces="")
    said = troubles[0] if troubles else roll_text(latest) if latest else _("Live")
    opener = rendered(
        span(class_={"v-live-light": True, "v-live-trouble": bool(troubles)}), span(dir="auto")[said]
    )
    body = (
        put_off(f"{key}-body", "div")
        if key in request.closed
        else rendered(
            div(id=f"{key}-body", class_="v-gm-stack")[
                [notice_card(Notice(one, Tone.ODD)) for one in troubles],
                group_title(_("Who is here")),
                _people(request, seat),
                _log(request, numbered_log(request, seat)),
                hint(_("Live through {host}.", host=broker_name(request, seat.broker))),
                hint(posting_note(request, seat)) if seat.webhook else None,
                None
                if seat.is_gm
                else actions(move_button(on_seat(LiveTool.LEAVE, seat), _("Leave the live table"))),
            ]
        )
    )
    return panel(key, _("Live table"), body, opener=opener, style="v-live-bar")


def _people(request: Request, seat: Seat) -> Node:
    here = {seat.device, *connection_of(request, seat).here}
    lines = []
    for device, name in sorted(
        _device_names(request, seat).items(), key=lambda one: (one[0] != seat.gm, one[1])
    ):
        is_others = seat.is_gm and device != seat.device
        out = on_seat(LiveTool.PUT_OUT, seat, device=device)
        button = (
            move_button(out, _("Put out"), "v-quiet", _("Put out: {name}", name=name)) if is_others else None
        )
        lines.append(li[span(dir="auto")[name], presence(is_here=device in here), button])
    return ul(class_="v-live-people")[lines]


def _device_names(request: Request, seat: Seat) -> dict[str, str]:
    """Namesakes have the numbers that they have on the GM's screen."""
    names = numbered(_character_names(request, seat))
    return numbered(
        {
            device: ", ".join(names[id_] for id_ in seat.devices[device] if id_ in names)
            or inbox.sender_name(request.store, seat, device)
            for device in seat.devices
        }
    )


def _character_names(request: Request, seat: Seat) -> dict[str, str]:
    ids = (id_ for device, ids in seat.devices.items() if device != seat.gm for id_ in ids)
    return {id_: public_name(sheet) for id_ in ids if (sheet := request.store.linked(id_))}


def numbered_log(request: Request, seat: Seat) -> list[Roll]:
    """The table's rolls, with namesakes numbered. A roll tells only a name, so its device tells which."""
    names, who = _character_names(request, seat), dict[str, str]()
    numbers = numbered(names)
    made = {device: report.rolls for device, report in reports(request.store, seat).items()}
    for device, theirs in (made | {seat.device: rolls.own_rolls(seat)}).items():
        for roll in theirs:
            ids = [id_ for id_ in seat.devices.get(device, ()) if names.get(id_) == roll.who]
            who[roll.id] = numbers[ids[0]] if len(ids) == 1 else roll.who
    return [roll._replace(who=who[roll.id]) for roll in rolls.table_log(request.store, seat)]


def presence(*, is_here: bool) -> Node:
    return small(class_="v-here" if is_here else "v-away")[_("here") if is_here else _("away")]


def _log(request: Request, log: list[Roll]) -> Node:
    lines = [_line(roll, request.date(roll.time, dates.TIME)) for roll in log[:MOST_LOGGED]]
    return group_title(_("The table's rolls")), ol(class_="v-log")[lines] if lines else hint(
        _("Nothing has happened yet.")
    )


@lru_cache(maxsize=2 * MOST_LOGGED)
def _line(roll: Roll, when: str) -> Markup:
    text = span(dir="auto")[time[when], " ", b[roll.who], " ", roll_text(roll._replace(who=""))]
    return rendered(li[s[text] if roll.is_undone else text])


def roll_text(roll: Roll) -> str:
    title, headline = headings(roll.title, roll.headline)
    title, headline = (title, headline) if title else (headline, "")
    lead = " · ".join(filter(None, (roll.who, title))) + (f" [{roll.faces}]" if roll.faces else "")
    return ": ".join(filter(None, (lead, headline)))


def _troubles(request: Request, seat: Seat) -> Iterator[str]:
    """What is waiting, and whatever keeps this device from the others."""
    store, connection = request.store, connection_of(request, seat)
    for mirror in mirrors.mirrors(store, seat):
        yield from waiting_on(request, mirror)
    host = broker_name(request, seat.broker)
    if connection.state == "refused":
        yield _("{host} has refused the login.", host=host)
    elif connection.state == "unreachable":
        yield _("{host} cannot be reached. Play on: the table will catch up.", host=host)
    elif connection.state != "connected":
        yield _("Connecting to {host}…", host=host)
    elif not seat.is_gm and seat.gm not in connection.here:
        yield _("The GM's device is away. Play on: the table will catch up.")
    heard = reports(store, seat) | ({} if seat.is_gm else {seat.gm: heard_from(store, seat, seat.gm)})
    for device, report in heard.items():
        if report and (
            report.protocol != PROTOCOL or any(one.sheet not in store.kinds for one in report.sheets)
        ):
            name = inbox.sender_name(store, seat, device)
            yield _("{name} has another version of this site. Reload the page on both devices.", name=name)
    for id_ in seat.brought:
        if any(id_ in ids for device, ids in seat.devices.items() if device != seat.device) and (
            record := store.get(id_)
        ):
            yield _(
                "Another device plays {name} here. The GM can hand it over.", name=store.open(record).name
            )
    if connection.webhook_failed:
        yield posting_note(request, seat)


def waiting_on(request: Request, mirror: Sheet) -> Iterator[str]:
    """The commands for one mirror that its owner has not yet answered."""
    waiting = mirrors.waiting(request.store, mirror.record)
    offered = [one for one in waiting if one.stands and not one.entry.for_owner and one.entry.changes]
    if count := len(offered):
        yield ngettext(
            "{count} offer waits for {name}.", "{count} offers wait for {name}.", count, name=mirror.name
        )
    if count := len(waiting) - len(offered):
        yield ngettext(
            "{count} change has not reached {name} yet.",
            "{count} changes have not reached {name} yet.",
            count,
            name=mirror.name,
        )
