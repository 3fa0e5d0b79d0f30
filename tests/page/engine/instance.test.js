import assert from "node:assert/strict";
import test from "node:test";
import { forecastQuestion, readAdvice, turnQuestion } from "#page/engine/coach-messages.js";
import { LAYOUT as AT } from "#page/game/constants.js";
import { positionAfter } from "#page/game/position.js";
import { call } from "../engine.js";
import { LONG, W2 } from "../fixtures.js";

/** The room that worker/instance.js first gives an answer. */
const ANSWER_ROOM = 8192;

/** Any order of play that zigzags down the ranks clears it, so it has a great many chains. */
const SURE_WIN = {
  ...positionAfter(W2, ""),
  columns: [
    "AC 2C AD 2D AH",
    "2H AS 2S 3C 4C",
    "3D 4D 3H 4H 3S",
    "4S 5C 6C 5D 6D",
    "5H 6H 5S 6S 7C",
    "8C 7D 8D 7H 8H",
    "7S 8S 9C 9D 9H",
  ].map((cards) => cards.split(" ")),
  foundation: "9S",
  stock: [..."CDHS"].flatMap((suit) => [..."TJQK"].map((rank) => rank + suit)),
};

const ask = ({ entry, numbers }) => call(entry, numbers);

test("an answer that needs more room than it was given comes whole", LONG, async () => {
  const forecast = await ask(forecastQuestion(SURE_WIN));
  assert.ok(forecast.length > 2 * ANSWER_ROOM);
  assert.equal((forecast.length - AT.STOPS) % AT.STOP_SIZE, 0);
  for (let stop = AT.STOPS; stop < forecast.length; stop += AT.STOP_SIZE) {
    // The stock has no Ace, and each stop says so.
    assert.equal(forecast[stop + AT.IF_DRAWN], AT.NONE, `at ${stop}`);
  }
  const { odds, ranking } = readAdvice(await ask(turnQuestion("hint", ["", forecast])));
  assert.ok(odds[ranking[0]] > 0.99);
});
