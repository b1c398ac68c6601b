from veneer.macros.pages.navigation import completed, without

NAV = ["index.md", {"Owls": ["owls/flight.md", {"Night": ["owls/hunt.md"]}]}, {"Chat": "https://example.org"}]


def test_a_page_left_out_joins_the_section_of_its_folder():
    nav = completed(NAV, ["index.md", "owls/index.md", "owls/nests.md"], {})
    assert nav[1] == {"Owls": ["owls/index.md", *NAV[1]["Owls"], "owls/nests.md"]}
    assert len(nav) == 3


def test_a_new_folder_gets_a_section_named_for_its_game():
    nav = completed([], ["bats/index.md", "bats/old-caves/one.md"], {"bats": "Bats & <Co>"})
    assert nav == [{"Bats &amp; &lt;Co&gt;": ["bats/index.md", {"Old caves": ["bats/old-caves/one.md"]}]}]


def test_leaving_out_a_folder_drops_its_sections():
    assert without(NAV, ["owls"]) == [NAV[0], NAV[2]]
