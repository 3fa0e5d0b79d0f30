/** Each language's file against the English. `GOLF_LANGUAGE=de` checks that one alone. */

import assert from "node:assert/strict";
import test from "node:test";
import { MESSAGES, messagesOf, TAGS, textOf } from "../languages.js";

const FORM = /_(zero|one|two|few|many|other)$/;
const stemOf = (key) => key.replace(FORM, "");
const valuesIn = (message) => new Set(message.match(/{{.*?}}|★/g));
const lacking = (things, others) => [...things].filter((one) => !others.has(one));
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

/** The keys that a language must have: the English ones, with its own plural forms. */
function keysFor(tag) {
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const keys = Object.keys(MESSAGES).flatMap((key) =>
    FORM.test(key) && !key.endsWith("_zero") ? forms.map((form) => `${stemOf(key)}_${form}`) : key,
  );
  return new Set(keys);
}

/** A form that stands for one number alone may spell that number out. */
function wrongValuesIn(tag, key, message) {
  const form = FORM.exec(key)?.[1];
  const general = valuesIn(MESSAGES[form ? `${stemOf(key)}_other` : key]);
  const needed = form === "zero" && MESSAGES[key] ? valuesIn(MESSAGES[key]) : general;
  const plurals = new Intl.PluralRules(tag);
  const numbers = form ? COUNTS.filter((count) => count && plurals.select(count) === form) : [];
  const isSpelt = form === "zero" || numbers.length === 1;
  const own = valuesIn(message);
  const absent = lacking(needed, own).filter((value) => !(isSpelt && value === "{{count}}"));
  return [
    ...absent.map((v) => `${key} lacks ${v}`),
    ...lacking(own, general).map((v) => `${key} adds ${v}`),
  ];
}

/** Any language may have a wording of its own for a count of 0. */
const isOwnZero = (key) => key.endsWith("_zero") && `${stemOf(key)}_other` in MESSAGES;

for (const tag of process.env.GOLF_LANGUAGE?.split(" ") ?? TAGS) {
  const [messages, wanted] = [messagesOf(tag), keysFor(tag)];
  const [keys, entries] = [new Set(Object.keys(messages)), Object.entries(messages)];

  test(`${tag} has each message once, in each of its plural forms, and no other`, () => {
    assert.deepEqual(
      {
        missing: lacking(wanted, keys),
        unused: lacking(keys, wanted).filter((key) => !isOwnZero(key)),
      },
      { missing: [], unused: [] },
    );
    assert.equal(textOf(tag).match(/^\s*"[^"]+":/gm).length, keys.size, "A key stands twice.");
    assert.deepEqual(
      entries.filter(([, text]) => !text || text !== text.trim()),
      [],
    );
  });

  test(`${tag} names the same values as English`, () => {
    const known = entries.filter(([key]) => wanted.has(key) || isOwnZero(key));
    assert.deepEqual(
      known.flatMap(([key, message]) => wrongValuesIn(tag, key, message)),
      [],
    );
  });

  test(`${tag} agrees with the letters on the cards' faces`, () => {
    for (const letter of "AJQK") assert.ok(messages[`rank.${letter}`].includes(letter), letter);
  });

  test(`${tag} gives its direction, and has no sentence left in English`, () => {
    assert.equal(messages["language.direction"], new Intl.Locale(tag).textInfo.direction);
    const isSentence = (text) => text.replace(/{{\w+}}/g, "").match(/[a-z]{3,}/g)?.length >= 4;
    const same = entries.filter(([key, text]) => text === MESSAGES[key] && isSentence(text));
    assert.equal(same.length > 0, tag === "en", String(same));
  });
}
