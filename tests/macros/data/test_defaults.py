from pathlib import Path
from shutil import copytree

from veneer.macros.data import load


def test_a_blank_sheet_follows_the_games_numbers_and_dice(tmp_path):
    copytree(Path(__file__).parents[3] / "data", tmp_path / "data")
    file = tmp_path / "data/thin-veneer/game.yaml"
    text = file.read_text("utf-8").replace("party_luck: 10", "party_luck: 17")
    file.write_text(text.replace("action: 1d6", "action: 1d10"), "utf-8")
    sheets = load(tmp_path).games["thin-veneer"].sheets
    assert sheets["party"].fields["party_luck"].blank() == 17
    assert sheets["character"].fields["die"].blank() == "d10"


def test_the_builder_starts_from_the_games_points_and_traits(tmp_path):
    copytree(Path(__file__).parents[3] / "data", tmp_path / "data")
    file = tmp_path / "data/larger-than-life/game.yaml"
    text = file.read_text("utf-8").replace("creation_points: 40", "creation_points: 60")
    file.write_text(text.replace("traits: 3", "traits: 5"), "utf-8")
    sheet = load(tmp_path).games["larger-than-life"].sheets["character"]
    assert [share.blank() for share in sheet.moves["create"].asks.values()] == [15, 15, 15, 15]
    assert len(sheet.fields["traits"].blank()) == 5
