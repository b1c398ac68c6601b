import re

from veneer.macros.pages.inline_dice import with_inline_dice


def buttons(html):
    return re.findall(r">([^<]*)</button>", with_inline_dice(html))


def test_only_the_dice_of_prose_become_buttons():
    html = '<h2>1d6</h2><p title="2d8">Roll 1d4+5, <code>3d6</code> or <a href="d4">d4</a>, then d8.</p>'
    assert buttons(html) == ["1d4+5", "d8"]


def test_an_amount_runs_through_entities_and_emphasis_but_not_into_the_next_cell():
    html = "<p><strong>2d6</strong>&nbsp;&times; 10 gp &amp; 5d10&gt;=8</p><td>1d6</td><td>+ 2</td>"
    assert buttons(html) == ["2d6\xa0× 10", "5d10&gt;=8", "1d6"]
    around = re.sub(r"<veneer-widget.*?</veneer-widget>", "@", with_inline_dice(html))
    assert around == "<p><strong>@</strong> gp &amp; @</p><td>@</td><td>+ 2</td>"


def test_the_headings_of_a_maps_key_mark_its_labels():
    assert buttons("<h2>D5 Hall</h2><p>Stairs lead to D6, and 1D6 rats.</p><h2>D7 Crypt</h2>") == ["1D6"]


def test_the_game_is_asked_about_added_dice_only_where_dice_are_added():
    assert "highest" in with_inline_dice("<p>d8+d8</p>", lambda: True)
    assert "highest" not in with_inline_dice("<p>d8+d8</p>", lambda: False)
    assert "highest" not in with_inline_dice("<p>d8+1</p>", lambda: 1 / 0)
