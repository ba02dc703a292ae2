import pytest

from scripts.data.screenshots import PANELS, view_after


@pytest.mark.parametrize(("panel", "speech"), PANELS.items(), ids=PANELS)
def test_the_speech_for_each_picture_leads_to_its_panel(panel, speech):
    assert view_after(speech).panel == panel
