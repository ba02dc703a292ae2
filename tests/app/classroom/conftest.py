import pytest

from tests.support.conversation import ENGLISH
from voicehang.app.classroom.pupils import Classroom


@pytest.fixture
def room():
    return Classroom(ENGLISH)
