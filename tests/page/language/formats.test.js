import assert from "node:assert/strict";
import test from "node:test";
import { label, spoken } from "#page/game/cards.js";
import { together, words } from "#page/language/catalogue.js";
import {
  anyOf,
  decimal,
  figure,
  firstDayOfWeek,
  formatDate,
  percent,
} from "#page/language/formats.js";
import { inLanguage, messagesOf, TAGS } from "../languages.js";

const withoutMarks = (text) => text.replace(/\p{Cf}/gu, "");

test("numbers, lists and dates are written as the player's region writes them", () => {
  const samples = () => [
    figure(-12_345),
    decimal(2.25),
    percent(0.001),
    anyOf([..."WCS"]),
    formatDate("2027-01-31"),
  ];
  assert.deepEqual(samples(), ["−12,345", "2.3", "<1%", "W, C or S", "31 Jan"]);
  assert.deepEqual(inLanguage("en", samples, "en-US").slice(3), ["W, C, or S", "Jan 31"]);
  assert.deepEqual(inLanguage("de", samples), [
    "−12.345",
    "2,3",
    "<1\u00a0%",
    "W, C oder S",
    "31. Jan.",
  ]);
  assert.equal(figure(-0), "0");
});

test("digits and months are those of the cards and the daily codes, in any region", () => {
  const samples = () => [figure(-7), formatDate("2027-01-31")].map(withoutMarks);
  assert.deepEqual(inLanguage("ar", samples, "ar-SA"), ["−7", "31 يناير"]);
});

test("in Arabic a list runs from the right, and a code or a score keeps its own order", () => {
  const [letters, total] = inLanguage("ar", () => [
    anyOf([..."WC"]),
    words("ending.score", { score: -7 }),
  ]);
  assert.match(letters, /^\u200fW /);
  assert.match(total, /\u2068\u200e−7\u2069/);
});

test("the week begins on the region's own day", () => {
  const days = [
    ["en", "en-GB"],
    ["en", "en-US"],
    ["ar", "ar-EG"],
  ].map(([tag, locale]) => inLanguage(tag, firstDayOfWeek, locale));
  assert.deepEqual(days, [1, 7, 6]);
});

test("a count takes its language's plural form", () => {
  const [counts, forms] = [
    [1, 2, 5, 12, 22],
    ["one", "few", "many", "many", "few"],
  ];
  assert.deepEqual(
    inLanguage("pl", () => counts.map((count) => words("ending.you.over", { count }))),
    forms.map((form, i) =>
      messagesOf("pl")[`ending.you.over_${form}`].replace("{{count}}", counts[i]),
    ),
  );
});

test("a value is never read as a message, or as a pattern to replace with", () => {
  const text = "{{text}} $& <b>";
  assert.equal(words("error.code.deal", { text }), `“${text}” is not a deal code.`);
});

test("sentences are joined by a space, except after a full-width stop", () => {
  assert.equal(together("One.", false, "", "Two."), "One. Two.");
  assert.equal(together("一。", "二。"), "一。二。");
});

for (const tag of TAGS) {
  test(`in ${tag} a card is written as its face shows it, and spoken in words`, () => {
    const [written, heard] = inLanguage(tag, () => [
      label("QS"),
      spoken(`${label("QS")} ${label("XR")}`),
    ]);
    const { "card.Q": rank, "card.spades": card, "card.X": joker } = messagesOf(tag);
    assert.deepEqual(
      [written, withoutMarks(heard)],
      ["Q♠", `${card.replace("{{rank}}", rank)} ${joker}`],
    );
  });
}
