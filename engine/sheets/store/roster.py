"""Players' characters on the GM's roster."""

from collections.abc import Sequence
from dataclasses import replace

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.store.formats import Copy
from veneer.engine.sheets.store.importing import READY, compare, keep, keep_all
from veneer.engine.sheets.store.record import ON_ROSTER, PARTIAL, PLACE, SheetRecord
from veneer.engine.sheets.store.sheet_store import SheetStore


class PlayedSinceError(RefusedError):
    """Replacing the roster's copy would lose something, so the GM must say which to keep."""


def add_to_roster(store: SheetStore, copies: Sequence[Copy], *, insisting: bool) -> str:
    """Keep the newer snapshot, and say what happened."""
    first = store.current(copies[0].record) if copies else None
    if not first or first.sheet not in store.kinds or store.sheet_type(first.sheet).layout.gm:
        raise RefusedError(_("This link holds no player's character."))
    incoming = compare(store, _for_roster(first))
    mine = incoming.mine if incoming.mine and not incoming.mine.deleted and not insisting else None
    if (
        mine
        and incoming.differences
        and not incoming.is_newer
        and (is_played_here(mine) or not incoming.is_older)
    ):
        name, differing = store.open(mine).name, ", ".join(label for label, __, __ in incoming.differences)
        doubt = (
            N_("You have changed {name} since this link was made. It differs in: {labels}.")
            if is_played_here(mine)
            else N_(
                "This link and your copy of {name} have each changed since they were the same. "
                "They differ in: {labels}."
            )
        )
        raise PlayedSinceError(_(doubt, name=name, labels=differing))
    is_stale = mine is not None and incoming.is_older
    name = store.open(keep(store, incoming, "mine" if is_stale else "replace")[0]).name
    keep_all(store, copies[1:], "mine")
    return (
        _("Your roster's copy of {name} is already up to date.", name=name)
        if is_stale
        else _("{name} is on your roster.", name=name)
    )


def is_played_here(snapshot: SheetRecord) -> bool:
    """Whether it has changed since it came."""
    return snapshot.version != snapshot.taken


def _for_roster(record: SheetRecord) -> Copy:
    """A player's sheet as a snapshot, apart from any that is played on this device."""
    id_, values = (
        record.id.removeprefix(READY)[:80] + ON_ROSTER,
        record.values | {PLACE: "roster", PARTIAL: None},
    )
    return Copy(replace(record, id=id_, values=values, taken=record.version), by_link=True)
