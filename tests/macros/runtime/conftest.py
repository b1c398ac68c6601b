from pathlib import Path

import pytest

from veneer.macros.data import load
from veneer.macros.runtime import assets


@pytest.fixture(scope="session")
def site_data():
    return load(Path(__file__).parents[3])


@pytest.fixture(scope="session")
def published(site_data):
    return assets(site_data)
