import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from veneer.macros.theme import colours
from veneer.macros.theme.look import site_colour
from veneer.macros.theme.moods import MYTHIC, PLAIN, PULP

any_colour = st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}")


def test_contrast_agrees_with_wcag():
    assert colours.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert colours.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(any_colour, st.sampled_from([PLAIN, PULP, MYTHIC]))
@example("#ffffff", PLAIN)
@example("#000000", PLAIN)
@example("#ffff00", PLAIN)
@example("#0000ff", PLAIN)
def test_any_colour_gives_text_that_is_readable_on_every_ground(colour, mood):
    for palette in (colours.light(colour, mood.paper), colours.dark(colour, mood.paper)):
        for text in ("ink", "soft", "accent", "good", "bad", "odd"):
            for ground in ("paper", "card", "tint"):
                assert colours.contrast(palette[text], palette[ground]) >= 4.5, (text, ground)
        assert colours.contrast(palette["on-accent"], palette["accent"]) >= 4.5
    assert colours.contrast(mood.gleam, colours.cover(colour)) >= 4.5


def test_a_colour_that_is_already_readable_is_kept():
    assert colours.light("#17656b", PLAIN.paper)["accent"] == "#17656b"


@pytest.mark.parametrize(
    ("palette", "colour"),
    [
        ({"primary": "#AA3300"}, "#aa3300"),
        ({"primary": "deep purple"}, "#7e56c2"),
        ([{"primary": "black"}, {"primary": "red"}], "#000000"),
        ({"primary": "red;}body{display:none"}, None),
        (None, None),
    ],
)
def test_a_site_colour_is_a_hex_code_or_one_of_materials_names(palette, colour):
    assert site_colour(palette) == colour
