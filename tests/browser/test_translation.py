"""The page under a browser's translator."""

from playwright.sync_api import expect

from tests.browser.player import winning_line

# As Chrome does it: each piece of text gives way to two nested `font` elements. The foreign
# language here is capitals.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((t) => t.data.trim() && !t.parentElement.closest("font"))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    outer.appendChild(inner).append(text.data.toUpperCase());
    text.replaceWith(outer);
  }
}"""
WORDS = "[...document.querySelectorAll('header, #piles, #tools')].map((part) => part.textContent)"


def test_every_count_title_and_name_stays_current(profile):
    plain, translated = (profile().open("?deal=W2") for _ in range(2))

    def enter_code(player):
        player.menu("Rules and deal codes")
        player.sheet.get_by_role("textbox").fill("S7")
        player.page.keyboard.press("Enter")
        player.expect_code("S7")

    def words(player):
        player.settled()
        return [text.upper() for text in player.page.evaluate(WORDS)]

    line = winning_line("W2")
    for step in (lambda p: p.keys(line[:9]), lambda p: p.keys(line[9:]), enter_code):
        translated.page.evaluate(TRANSLATE)
        step(plain)
        step(translated)
        assert words(translated) == words(plain)


def test_words_that_have_not_changed_keep_their_translation_and_their_buttons(player):
    player.keys(winning_line("W2"))
    expect(player.result).to_contain_text("7 cards to spare")
    player.page.evaluate(TRANSLATE)
    player.press("Mute")
    expect(player.page.locator("#deal-title")).to_have_text("GOLF SOLITAIRE")
    expect(player.result).to_contain_text("YOU WON!")
    player.press("NEXT DEAL")
    expect(player.result).to_have_count(0)
