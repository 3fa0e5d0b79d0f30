import assert from "node:assert/strict";
import test from "node:test";
import { words } from "#page/language/catalogue.js";
import { tipShown } from "#page/state/display.js";
import { migrate } from "#page/transfer/transfer.js";
import { visit } from "../device.js";
import { inLanguage } from "../languages.js";

test("nothing said in one language is left on show in the next", () => {
  const tab = visit().play("1");
  const english = [tab.notice, tipShown(tab.state).text];
  inLanguage("de", () => {
    tab.act.languageShown("de", "de");
    const tip = words("tip.play", { card: "A♣", top: "2♠" });
    assert.deepEqual([tab.notice, tipShown(tab.state).text], ["", tip]);
    assert.ok(english.every(Boolean) && !english.includes(tip));
  });
});

test("a language that failed is reported until it comes, and hides no trouble with saved data", () => {
  const tab = visit();
  tab.act.languageShown("en", "de");
  assert.deepEqual(tab.state.warning, ["language.failed"]);
  tab.act.languageShown("de", "de");
  assert.equal(tab.state.warning, null);
  tab.act.warn(["storage.damaged"]);
  tab.act.languageShown("en", "fr");
  assert.deepEqual(tab.state.warning, ["storage.damaged"]);
});

test("settings from an earlier release leave the language and the text size alone", () => {
  const tab = visit();
  tab.act.changeSettings({ language: "de", textSize: "large" });
  const stored = new Map([["settings", '{"version":4,"leftHanded":true}']]);
  tab.act.takeEarlier(migrate(stored, []));
  const { language, textSize, leftHanded } = tab.state.settings;
  assert.deepEqual([language, textSize, leftHanded], ["de", "large", true]);
});

test("the language and the text size are stored, exported and imported like other settings", async () => {
  const [tab, other, chosen] = [visit(), visit(), { language: "pt-BR", textSize: "largest" }];
  tab.act.changeSettings(chosen);
  await other.import(await tab.reload().export());
  other.act.answerSettings(true);
  const { language, textSize } = other.reload().state.settings;
  assert.deepEqual({ language, textSize }, chosen);
});
