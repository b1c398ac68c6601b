import re
from types import SimpleNamespace

from veneer.macros.theme.contents import Contents


def listed(count, current):
    kind = {"is_link": False, "is_section": False, "is_page": True}
    pages = [SimpleNamespace(title=f"P{n}", url=f"{n}/", active=n == current, **kind) for n in range(count)]
    return [int(number) for number in re.findall(r'href="./(\d+)/"', Contents()(pages, ".", ""))]


def test_an_ordinary_book_lists_every_page():
    assert listed(120, 5) == list(range(120))


def test_a_huge_book_lists_landmarks_and_the_pages_nearby():
    shown = listed(3_000, 1_550)
    assert len(shown) < 100
    assert {0, 1_500, 1_549, 1_550, 1_551, 2_999} <= set(shown)
