import pytest

from tests.table.evening import Evening


@pytest.fixture
def evening():
    return Evening("virrouge")


@pytest.fixture
def gm(evening):
    return evening.gm


@pytest.fixture
def nahia(evening):
    """Her fifth skill is Tir, at 40: she succeeds on 39 or less."""
    return evening.id_of("Nahia")


@pytest.fixture
def zoe(evening, nahia):
    return evening.join("Zoé", nahia)


@pytest.fixture
def max_(evening):
    return evening.join("Max", evening.id_of("Orso"))
