/** Lines of play, and samples of each format. */

import "./languages.js";
import { readFileSync } from "node:fs";
import { dealOf } from "#page/game/deals.js";
import { legalMoves, positionAfter, scoreOf } from "#page/game/position.js";

/** Random tests run longer under `make test-long`. */
export const runs = (quick, long) => (process.env.GOLF_LONG ? long : quick);

/** The options of a test that only `make test-long` runs. */
export const LONG = { skip: !process.env.GOLF_LONG };

export const CASES = JSON.parse(readFileSync(new URL("../cases.json", import.meta.url)));

export const W2 = dealOf("W2");
/** Wins W2 with seven cards left in the stock. */
export const WIN = "5d2d57657121d42747d363434d14216d713236d5d6d5";

/** Goes on to the end of a game, always by the first legal move. */
export function leftmostLine(code, start = "") {
  const deal = dealOf(code);
  let moves = start;
  for (;;) {
    const [move] = legalMoves(positionAfter(deal, moves));
    if (!move) return moves;
    moves += move;
  }
}

export const losingLine = (code) => leftmostLine(code, "d".repeat(dealOf(code).stock.length));
export const LOSS = losingLine("W2");

/** An export of so many finished games, in format version 4. */
export function exportOf(plays) {
  const lines = Array.from({ length: 50 }, (_, i) => {
    const deal = `W${900_000_000 + i}`;
    const moves = leftmostLine(deal);
    return { deal, moves, score: scoreOf(positionAfter(dealOf(deal), moves)) };
  });
  const results = Array.from({ length: plays }, (_, n) => {
    const time = 1_700_000_000_000 + n * n;
    const times = { startedAt: time, order: time, updatedAt: time };
    return { id: `p${n}`, ...lines[n % 50], assisted: false, undos: 0, ...times };
  });
  return { version: 4, kind: "golf-solitaire", settings: {}, games: [], results, aside: [] };
}

/** First tries at so many easy puzzles: `+` for a right one, and `-` for a wrong one. */
export const triesOf = (marks) =>
  [...marks].map((mark, n) => {
    return { deal: `W${1000 + n}`, moves: "d", level: "easy", order: n, right: mark === "+" };
  });

export const sample = (name) =>
  JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url)));
