"""Only Safari has `navigator.audioSession`, so Chromium is given one."""

import pytest

from tests.frontend.phone.rig import Phone, chromium

SAFARI = 'navigator.audioSession = {type: "auto"}'


@pytest.mark.slow
def test_sound_is_of_the_kind_that_a_ringer_switch_does_not_silence(serve):
    with chromium() as browser, Phone(browser, serve("blob-wars"), script=SAFARI) as phone:
        assert phone.page.evaluate("navigator.audioSession.type") == "playback"
        assert phone.errors == []
