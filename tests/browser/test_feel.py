"""The look of the table, and its answers to good play."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.player import losing_line, winning_line
from tests.marks import long

# Notes each tone as the real Web Audio starts it, and each vibration.
LISTENING = """
  Object.assign(window, { tones: [], buzzes: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.audio = this.context;
    tones.push(this.frequency.value);
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => buzzes.push(pattern);"""
AFTER_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
HIDE = """Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"))"""
MUTE = "document.querySelector('#mute').click()"
WIN = winning_line("W2")


def heard(player, move):
    player.page.keyboard.press(move)
    player.page.evaluate(AFTER_PAINT)
    return player.page.evaluate("[tones.splice(0), buzzes.splice(0)]")


def test_each_card_of_a_chain_sounds_a_step_higher_and_good_play_has_more_notes(profile):
    player = profile(script=LISTENING).open("?deal=W2")
    tones = [heard(player, move)[0] for move in WIN]
    chain = [notes[0] for notes in tones[4:12]]
    assert all(1.05 < higher / lower < 1.13 for lower, higher in pairwise(chain))
    assert tones[13][0] == chain[0]
    assert [len(notes) for notes in tones[4:12]] == [1, 1, 1, 1, 3, 1, 1, 1]
    assert len(tones[-1]) > 5


def test_one_tap_silences_sound_and_vibration_and_that_is_kept(profile):
    player = profile("phone", script=LISTENING).open("?deal=W2")
    assert all(heard(player, WIN[0]))
    player.press("Mute")
    assert heard(player, WIN[1]) == [[], []]
    player.reload()
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert heard(player, WIN[2]) == [[], []]
    player.press("Mute")
    player.switch("Vibration", on=False)
    player.keys(WIN[3])
    tones, buzzes = heard(player, WIN[4])
    assert (bool(tones), buzzes) == (True, [])


@pytest.mark.long
def test_the_audio_is_suspended_after_the_last_sound_and_wakes_for_the_next(profile):
    player = profile(script=LISTENING).open("?deal=W2")
    for move in WIN[:2]:
        before = player.page.evaluate("window.audio?.currentTime ?? 0")
        assert heard(player, move)[0]
        player.until(f"audio.currentTime > {before} + 0.05 && audio.state === 'suspended'")


@pytest.mark.parametrize("silence", [HIDE, MUTE], ids=["hidden", "muted"])
def test_the_audio_is_suspended_in_the_middle_of_a_sound_when_hidden_or_muted(profile, silence):
    endless = "OscillatorNode.prototype.stop = () => {};"
    player = profile(script=LISTENING + endless).open("?deal=W2")
    heard(player, WIN[0])
    player.until("audio.state === 'running'")
    player.page.evaluate(silence)
    player.until("audio.state === 'suspended'")


@pytest.mark.long
def test_a_cleared_column_gets_a_flag_and_a_personal_best_a_badge(profile):
    player = profile()
    for number in (3, 4, 5):
        player.open(f"?deal=W{number}").keys(losing_line(f"W{number}"))
    player.open("?deal=W2").keys(WIN[:-1])
    expect(player.page.locator(".pin:visible")).to_have_count(6)
    player.keys(WIN[-1])
    expect(player.result).to_contain_text("Personal best")
    assert player.accessibility_faults() == []


@pytest.mark.parametrize("size", [(390, 844), *map(long, [(360, 800), (412, 915), (430, 932)])])
def test_the_columns_take_38_percent_of_a_tall_phone(player, size):
    player.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    first, last = (player.page.locator('[data-place="1"]').nth(n).bounding_box() for n in (0, 4))
    assert last["y"] + last["height"] - first["y"] >= 0.38 * size[1]


def test_a_table_and_a_card_back_can_be_chosen_and_are_kept(player):
    def looks():
        parts = (player.page.locator(part) for part in ("html", "#stock .back"))
        return tuple(part.evaluate("(e) => getComputedStyle(e).background") for part in parts)

    seen = []
    player.menu("Settings")
    for names in zip(
        ("Green", "Blue", "Purple", "Grey"),
        ("Dots", "Diamonds", "Squares", "Stripes"),
        strict=True,
    ):
        for name in names:
            player.sheet.get_by_role("radio", name=name).check()
        seen.append(looks())
    assert [len(set(choices)) for choices in zip(*seen, strict=True)] == [4, 4]
    player.reload()
    assert looks() == seen[-1]
