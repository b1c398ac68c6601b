"""Read a mkdocs.yml that may come from a stranger, keeping only what is allowed."""

import posixpath
from dataclasses import dataclass
from difflib import get_close_matches
from importlib.resources import files
from os.path import realpath
from pathlib import Path
from typing import Any

from veneer.engine.sheets.fields import quoted
from veneer.macros.data.building import built, entries, text_of
from veneer.macros.data.nodes import as_list, place_of
from veneer.macros.data.reading import Reading, read
from veneer.macros.data.spots import Spot, spot_in
from veneer.macros.folder import SETTINGS_FILES, settings_file, unsafe_files
from veneer.macros.problems import Problem, ProblemsError, nearest
from veneer.macros.settings.allowed import NAV, SETTINGS, Named, Several, Shape
from veneer.macros.theme.look import site_colour
from veneer.macros.theme.material import named_colours

LONGEST_SETTINGS = 200_000


@dataclass(frozen=True)
class Settings:
    """What a site's mkdocs.yml says, less whatever was refused."""

    values: dict[str, Any]
    spot: Spot

    @property
    def problems(self) -> list[Problem]:
        return self.spot.report.problems


def read_settings(folder: Path) -> Settings:
    """Nothing that is refused reaches the values, so the rest of the site can still be checked."""
    path = settings_file(folder) or folder / SETTINGS_FILES[0]
    spot = spot_in(path.name)
    try:
        document = _document(folder, path)
    except ProblemsError as error:
        spot.report.problems.extend(error.problems)
        return Settings({}, spot)
    spot.report.problems.extend(document.problems)
    node = document.documents[0] if document.documents else {}
    values = shaped(SETTINGS, node, spot)
    if document.documents is not None and not values.get("site_name"):
        spot.problem("The site has no name.", "Add a line such as `site_name: Our table`.")
    _check_places(folder, values, spot)
    _check_colour(values.get("theme", {}).get("palette", {}), spot / "theme" / "palette")
    return Settings(values, spot)


def shaped(shape: Shape, node: Any, spot: Spot) -> Any:
    """The node as plain values of this shape, or None once the reason has been reported."""
    if shape is NAV:
        return _menu(node, spot)
    if not isinstance(shape, dict):
        return built(shape, node, spot)
    if "name" in shape and node and isinstance(node, str):
        node = {"name": node}
    if isinstance(shape, Several) and isinstance(node, list):
        return [shaped(dict(shape), item, spot) for item in node]
    if isinstance(shape, Named) and isinstance(node, list):
        node = {key: value for item in node for key, value in _as_mapping(item, spot).items()}
    values = {}
    for key, value, at in entries(node, spot):
        if key in shape:
            values[str(key)] = shaped(shape[key], value, at)
        elif get_close_matches(key[:100], shape, cutoff=0.8):
            at.unknown("setting", key, shape)
        else:
            cause = f"{quoted(key)} is not among the settings that Veneer knows to be safe."
            at.problem(cause, f"Remove it. {nearest('', shape) if shape else ''}".strip())
    return {key: value for key, value in values.items() if value not in (None, "")}


def _document(folder: Path, path: Path) -> Reading:
    if problems := list(unsafe_files(folder, path)):
        raise ProblemsError(problems)
    if not path.is_file() or path.stat().st_size > LONGEST_SETTINGS:
        cause = f"This must be a file of at most {LONGEST_SETTINGS:,} bytes."
        raise ProblemsError([Problem(path.name, None, cause, "Pages left out of `nav` are listed anyway.")])
    return read(path.name, path.read_bytes())


def _as_mapping(item: Any, spot: Spot) -> dict[str, Any]:
    return {item: ""} if isinstance(item, str) else {key: value for key, value, _ in entries(item, spot)}


def _menu(node: Any, spot: Spot) -> list[Any]:
    menu: list[Any] = []
    for index, item in enumerate(as_list(node)):
        at = (spot / index).mark(place_of(item))
        if isinstance(item, str):
            menu.append(text_of(item, at))
            continue
        for title, target, inner in entries(item, at):
            menu.append(
                {str(title): text_of(target, inner) if isinstance(target, str) else _menu(target, inner)}
            )
    return menu


def _check_places(folder: Path, values: dict[str, Any], spot: Spot) -> None:
    """Drop the settings that name a place which is not the site's to name."""
    if not Path(realpath(folder / values.get("site_dir", "site"))).is_relative_to(folder):
        values.pop("site_dir", None)
        (spot / "site_dir").problem(
            "The folder to build into leads outside the site.", "Remove it, and use --out."
        )
    theme = values.get("theme", {})
    languages = files("material").joinpath("templates/partials/languages").iterdir()
    known = sorted(posixpath.splitext(language.name)[0] for language in languages)
    if not (spot / "theme" / "language").refers("language", theme.get("language", "en"), known):
        del theme["language"]


def _check_colour(palette: Any, spot: Spot) -> None:
    for one in palette if isinstance(palette, list) else [palette]:
        # To Material, `custom` means that the colour is set in the site's own CSS.
        if (colour := one.get("primary", "custom")) != "custom" and not site_colour(one):
            (spot / "primary").unknown("colour", colour, ['"#rrggbb"', *named_colours()])
