import assert from "node:assert/strict";
import test from "node:test";
import { addDays, localDate } from "#page/game/dates.js";

const MINUTE = 60_000;

function datesIn(zone, ...times) {
  process.env.TZ = zone;
  return times.map((time) => localDate(new Date(time)));
}

test("a date lasts from its own midnight to the next, at both ends of the world", () => {
  for (const [zone, offset] of [
    ["Pacific/Pago_Pago", "-11:00"],
    ["Pacific/Kiritimati", "+14:00"],
  ]) {
    const dates = datesIn(zone, `2027-01-31T00:00${offset}`, `2027-01-31T23:59${offset}`);
    assert.deepEqual(dates, ["2027-01-31", "2027-01-31"]);
  }
});

for (const [zone, midnight, hours] of [
  ["Europe/London", "2027-03-27T00:00Z", [24, 23, 24]],
  ["Europe/London", "2027-10-30T00:00+01:00", [24, 25, 24]],
  // Here the clocks skip midnight itself.
  ["America/Santiago", "2027-09-04T00:00-04:00", [24, 23, 24]],
]) {
  test(`one step at each midnight across the change of clocks in ${zone} after ${midnight}`, () => {
    let start = Date.parse(midnight);
    for (const [n, length] of hours.entries()) {
      const [date, end] = [addDays(midnight.slice(0, 10), n), start + length * 60 * MINUTE];
      assert.deepEqual(datesIn(zone, start, end - 1000), [date, date]);
      start = end;
    }
  });
}
