import assert from "node:assert/strict";
import test from "node:test";
import { commandFor } from "#page/input/keys.js";

const [ctrlKey, metaKey, shiftKey, altKey, repeat] = Array(5).fill(true);

for (const [name, press, command] of [
  ["AZERTY's unshifted 1", { key: "&", code: "Digit1" }, "1"],
  ["AZERTY's shifted 1", { key: "1", code: "Digit1", shiftKey }, "1"],
  ["QWERTY's !", { key: "!", code: "Digit1", shiftKey }, undefined],
  ["an Arabic digit", { key: "٣", code: "Digit3" }, "3"],
  ["the number pad", { key: "7", code: "Numpad7" }, "7"],
  ["the number pad's Home", { key: "Home", code: "Numpad7" }, undefined],
  ["AZERTY's Ctrl+Z", { key: "z", code: "KeyW", ctrlKey }, "undo"],
  ["AZERTY's Ctrl+W", { key: "w", code: "KeyZ", ctrlKey }, undefined],
  ["Dvorak's Ctrl+;", { key: ";", code: "KeyZ", ctrlKey }, undefined],
  ["Russian Ctrl+Shift+Z", { key: "Я", code: "KeyZ", ctrlKey, shiftKey }, "redo"],
  ["Arabic H", { key: "ا", code: "KeyH" }, "hint"],
  ["Arabic Ctrl+Shift+Z", { key: "~", code: "KeyZ", ctrlKey, shiftKey }, "redo"],
  ["Arabic Shift+D", { key: "]", code: "KeyD", shiftKey }, "d"],
  ["the Arabic question mark", { key: "؟", code: "Slash", shiftKey }, "help"],
  ["the Russian question mark", { key: "?", code: "Digit7", shiftKey }, "help"],
  ["Dvorak's Ctrl+:", { key: ":", code: "KeyZ", ctrlKey, shiftKey }, undefined],
  ["Caps Lock's D", { key: "D", code: "KeyD" }, "d"],
  ["a held D", { key: "d", code: "KeyD", repeat }, undefined],
  ["a held Escape", { key: "Escape", code: "Escape", repeat }, undefined],
  ["a held U", { key: "u", code: "KeyU", repeat }, "undo"],
  ["a held Ctrl+Y", { key: "y", code: "KeyY", ctrlKey, repeat }, "redo"],
  ["Ctrl+Y", { key: "y", code: "KeyY", ctrlKey }, "redo"],
  ["the browser's Cmd+Y", { key: "y", code: "KeyY", metaKey }, undefined],
  ["the browser's Ctrl+1", { key: "1", code: "Digit1", ctrlKey }, undefined],
  ["the browser's Ctrl+R", { key: "r", code: "KeyR", ctrlKey }, undefined],
  ["the browser's Alt+D", { key: "d", code: "KeyD", altKey }, undefined],
]) {
  test(`${name} is ${command ?? "left alone"}`, () =>
    assert.equal(commandFor(press, true), command));
}
