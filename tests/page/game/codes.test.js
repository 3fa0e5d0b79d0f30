import assert from "node:assert/strict";
import test from "node:test";
import "../languages.js";
import fc from "fast-check";
import { parseCode, parseDay, parseLink, queryIn, queryOf, rulesOf } from "#page/game/codes.js";
import { GolfError } from "#page/game/errors.js";

const strict = rulesOf("S");

test("case and surrounding spaces don't matter, and a bare code takes the chosen rules", () => {
  const codes = [" w2 ", "c999999999", "7", "W007"].map((text) => parseCode(text, strict));
  assert.deepEqual(codes, ["W2", "C999999999", "S7", "W7"]);
  assert.equal(parseDay(" c2028-02-29", strict), "C2028-02-29");
  assert.throws(() => parseDay("W2027-02-29", strict), GolfError);
});

test("any text gives a code or our own error", () => {
  const near = fc.string({ unit: fc.constantFrom(..."WcS0129-- \n") });
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    near,
    fc.stringMatching(/^W\d{4}-\d\d-\d\d$/),
  );
  for (const parse of [parseCode, parseDay]) {
    const safe = fc.property(texts, (text) => {
      try {
        return /^[WCSFJ]([1-9]\d{0,8}|\d{4}-\d\d-\d\d)$/.test(parse(text, strict));
      } catch (error) {
        return error instanceof GolfError;
      }
    });
    fc.assert(safe, { seed: 1, numRuns: 2000 });
  }
});

const challenge = { kind: "deal", code: "W2", beat: "35d" };

for (const query of [
  "?deal=W2&amp;beat=35d",
  "?deal=W2&amp;amp;beat=35d",
  "?deal=W2&amp%3Bbeat=35d",
  "?deal=W2&#38;beat=35d",
  "?deal%3DW2%26beat%3D35d",
  "?deal%253DW2%2526beat%253D35d",
  "?deal=W2&beat=35d?utm_source=chat&fbclid=100%",
  "?utm_source=chat?deal=W2&beat=35d",
  "?deal=W2?beat=35d%23top",
  "?Deal=W2&beat=35d%29%2E",
  "?deal=W2&beat=35d*_~`/|",
  "?deal=W2&beat=35d،🙂",
  "?deal=%E2%80%8EW2%C2%AD&be\u200bat=3\u20605d%E2%80%8F",
  "?deal=Ｗ۲&beat=٣۵ｄ",
]) {
  test(`${query} is a challenge, in the address or pasted`, () => {
    assert.deepEqual(parseLink(query, strict), challenge);
    const message = `Ready?! <https://example.org/golf/${query}> Are you?`;
    assert.deepEqual(parseLink(queryIn(message), strict), challenge);
  });
}

test("days, rounds and puzzles are read from any keyboard", () => {
  assert.equal(parseDay("ｗ２０２７ー０１－３１", strict), "W2027-01-31");
  assert.equal(parseLink("?daily=۲۰۲۷‑۰۱–۳۱؟", strict).code, "S2027-01-31");
  assert.equal(parseLink("?round=C१२३", strict).code, "C123");
  assert.equal(parseLink("?puzzle=W2&amp;moves=٣Ｄ\u200f", strict).moves, "3d");
});

test("a link that is past mending says what is damaged", () => {
  assert.throws(() => parseLink("?deal=W2x&beat=35d", strict), /“W2x” is not a deal code/);
  assert.throws(() => parseLink("?puzzle=W2&moves=39", strict), /“39” is not a list of moves/);
  assert.throws(() => parseLink("?del=W2&beat=35d", strict), /names no deal/);
  assert.equal(parseLink("?fbclid=x", strict), null);
});

test("only a deal's link has a reply, which is written before the game to beat", () => {
  const query = "?deal=W2&reply=53d&beat=35d";
  assert.equal(queryOf({ ...challenge, reply: "53d" }), query);
  assert.deepEqual(parseLink(query, strict), { ...challenge, reply: "53d" });
  assert.equal(parseLink("?deal=W2&amp;reply=۵x).", strict).reply, "5x");
  assert.equal(parseLink("?deal=W2&reply=", strict).reply, "");
  for (const other of ["daily=W2027-01-31", "round=W2", "puzzle=W2"]) {
    assert.equal("reply" in parseLink(`?${other}&reply=53d`, strict), false);
  }
});
