import assert from "node:assert/strict";
import test from "node:test";
import { languageFor, localeFor } from "#page/language/choice.js";

const AVAILABLE = ["ar", "de", "en", "es", "pt-BR", "zh-Hans"];

for (const [preferred, language, locale] of [
  [["de-AT", "en"], "de", "de-AT"],
  [["nl", "es-419", "en"], "es", "es-419"],
  [["en-GB", "de"], "en", "en-GB"],
  [["pt-PT"], "pt-BR", "pt-PT"],
  [["PT-br"], "pt-BR", "PT-br"],
  [["zh-SG"], "zh-Hans", "zh-SG"],
  [["zh-TW"], "zh-Hans", "zh-Hans"],
  [["ar-EG"], "ar", "ar-EG"],
  [["nl-BE", "fi"], "en", "en-BE"],
  [["C", "en-US@posix", "de"], "de", "de"],
  [[], "en", "en"],
]) {
  test(`a browser that asks for [${preferred}] gets ${language}, written as ${locale}`, () => {
    assert.equal(languageFor("", preferred, AVAILABLE), language);
    assert.equal(localeFor(language, preferred), locale);
  });
}

test("the nearest of several variants is chosen", () => {
  const available = [...AVAILABLE, "pt-PT", "zh-Hant"];
  assert.deepEqual(
    ["pt-PT", "pt", "zh-HK", "zh-CN"].map((tag) => languageFor("", [tag], available)),
    ["pt-PT", "pt-BR", "zh-Hant", "zh-Hans"],
  );
});

test("a choice in Settings comes first, unless this site lacks that language", () => {
  assert.equal(languageFor("ar", ["de"], AVAILABLE), "ar");
  assert.equal(languageFor("nl", ["de"], AVAILABLE), "de");
});
