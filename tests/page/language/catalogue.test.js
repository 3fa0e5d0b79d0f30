/** The catalogue against the source that fills it in, the page's and Python's. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { STARS } from "#page/courses/visits.js";
import {
  EVERY_RANK,
  HINTS,
  LEVELS,
  REASONS,
  RIVALS,
  RULE_SETS,
  RULES,
  STORIES,
} from "#page/game/constants.js";
import { words } from "#page/language/catalogue.js";
import { BACKS, DEAL_CHOICES, DEFAULT_SETTINGS, TABLES, TEXT_SIZES } from "#page/state/state.js";
import { COURSES } from "../device.js";
import { MESSAGES } from "../languages.js";

const PLURAL = /_(zero|one|other)$/;
const KEYS = new Set(Object.keys(MESSAGES).map((key) => key.replace(PLURAL, "")));
const PACKAGE = "src/golf_solitaire";
const SOURCE = readdirSync(PACKAGE, { recursive: true })
  .filter((name) => /\.(js|py|html)$/.test(name))
  .map((name) => readFileSync(`${PACKAGE}/${name}`, "utf8"))
  .filter((text) =>
    /\bwords[(=]|act\.warn|languageShown|followRound\(|aside\(|app\.description/.test(text),
  )
  .join("\n");

const STANDINGS = ["ahead", "level", "behind"];
const FAULTS = ["wasm", "simd", "download", "memory", "crash"];
const withLines = (...names) => names.flatMap((name) => [name, `${name}.line`]);
/** The keys that the source builds: each beginning, with all its endings. */
const BUILT = Object.entries({
  "aloud.praised_": ["chance", "score"],
  "aloud.tempting_": ["chance", "score"],
  "aloud.yours_": ["chance", "score"],
  "aside.": withLines(
    "review",
    "scorecard",
    "stranger",
    "back",
    "deal",
    "challenge",
    "watch",
    "leave",
  ),
  "back_to.": ["free", "daily", "round", "course"],
  "backup.": withLines("export", "import", "send", "paste"),
  "calendar.": ["play", "continue", "see"],
  "calendar.day.": ["open", "begun", "finished", "won"],
  "calendar.month.": withLines("won", "open"),
  "card.": [..."AJQKX", "clubs", "diamonds", "hearts", "spades"],
  "column.": ["card", "playable", "empty"],
  "copy.checking.": ["file", "link"],
  "copy.refused.": ["file", "link"],
  "daily.day.": ["missed", "late", "played", "won"],
  "deals.this.": LEVELS,
  "error.code.": ["deal", "round", "daily", "none"],
  "fault.coach.": FAULTS,
  "fault.solver.": FAULTS,
  "game.finding.": DEAL_CHOICES.slice(1),
  "game.unchecked.": DEAL_CHOICES.slice(1),
  "menu.": withLines("install", "prospects"),
  "overview.": ["won", "over"],
  "record.bar.": ["lowest", "between", "highest"],
  "record.tile.":
    "games winShare cleanWins assistedWins streak bestStreak longestChain bestScore bestRound".split(
      " ",
    ),
  "share.code.": ["deal", "round"],
  "share.copied.": ["link", "result", "challenge", "reply", "record"],
  "share.local.": ["deal", "round"],
  "shared.": ["challenge.helped", "reply.helped"],
  "sheet.code.": ["deal", "round"],
  "storage.": ["failed", "outdated"],
  "title.": ["solver", "friend"],
  "tour.count.strand.": ["none", "card", "cards"],
  "calendar.week.": ["won", "open"],
  "chain.": ["yours", "tempting"],
  "ending.rival.ahead.": ["won", "over"],
  "ending.rival.behind.": ["won", "over"],
  "ending.friend.": ["won", "over"],
  "ending.headline.": ["won", "close", "over", ...STANDINGS],
  "ending.round.": STANDINGS,
  "ending.round.over.": STANDINGS,
  "ending.tip.": ["won", "over"],
  "ending.you.": ["won", "over"],
  "handicap.": ["better", "worse", "steady"],
  "course.": COURSES.flatMap(({ id, teaches }) => [
    `${id}.line`,
    ...(teaches ? [] : [`${id}.title`]),
  ]),
  "help.key.": ["play", "draw", "undo", "redo", "others"],
  "hint.": HINTS,
  "level.": LEVELS,
  "mark.": ["mistake", "strokes", "last_chance", "best"],
  "praise.": REASONS,
  "puzzle.title_": [...LEVELS, "own", "again"],
  "puzzles.level.": LEVELS,
  "puzzles.moves.": LEVELS,
  "rank.": [...EVERY_RANK],
  "reason.": REASONS,

  "rival.": RIVALS.flatMap((name) => [`${name}.title`, `${name}.about`]),
  "rule.": RULES.flatMap((rule) => [rule, `${rule}.title`, `${rule}.why`]),
  "rule_set.": RULE_SETS.flatMap(({ name }) => [`${name}.title`, `${name}.line`]),
  "settings.": Object.entries(DEFAULT_SETTINGS).flatMap(([name, value]) =>
    typeof value === "boolean" && name !== "sound" ? withLines(name) : name,
  ),
  "settings.back.": BACKS,
  "settings.deals.": DEAL_CHOICES,
  "settings.table.": TABLES,
  "settings.textSize.": TEXT_SIZES,
  "story.": STORIES,

  "tour.hole.": [...STANDINGS, "played"],
  "tour.match.open.": STANDINGS,
  "tour.match.over.": STANDINGS,
  "tour.star.": STARS.flatMap((star) => [star, `${star}.line`]),
  "tour.stop.": ["next", "under_way", "done"],
  "turn.": ["forced", "best", "good"],
  "watch.": ["solver", "friend", "play", "pause"],
  "watch.first_": ["play", "draw"],
  "watch.next_": ["play", "draw", "end"],
}).flatMap(([start, endings]) => endings.map((ending) => start + ending));

/** Whatever is given straight to `words`, and any other quoted name in one of its groups. */
const groups = [...new Set([...KEYS].map((key) => key.split(".")[0]))].join("|");
const QUOTED = new RegExp(
  `(?<=\\bwords\\(["'])[\\w.]+|(?<=["'])(${groups})\\.[\\w.]+(?=["'])`,
  "g",
);
const NAMED = new Set([...SOURCE.match(QUOTED), ...BUILT]);

const valuesIn = (message) => [...new Set(message.match(/{{\w+}}/g))].sort();

test("each key that the source names has a message, and each message is used", () => {
  const lacking = (keys, others) => [...keys].filter((key) => !others.has(key));
  assert.deepEqual(
    { missing: lacking(NAMED, KEYS), unused: lacking(KEYS, NAMED) },
    { missing: [], unused: [] },
  );
});

test("a message with plural forms has them all, and no form without a suffix", () => {
  for (const key of Object.keys(MESSAGES).filter((key) => PLURAL.test(key))) {
    const forms = ["", "_one", "_other"].map((form) => key.replace(PLURAL, form) in MESSAGES);
    assert.deepEqual(forms, [false, true, true], key);
  }
  assert.deepEqual(
    [0, 1, 2].map((count) => words("ending.you.won", { count })),
    ["zero", "one", "other"].map((form, n) =>
      MESSAGES[`ending.you.won_${form}`].replace("{{count}}", n),
    ),
  );
});

test("a message that names a count has plural forms", () => {
  const counting = Object.keys(MESSAGES).filter((key) => MESSAGES[key].includes("{{count}}"));
  assert.deepEqual(
    counting.filter((key) => !PLURAL.test(key)),
    [],
  );
});

test("no word of golf's is left but the handicap, which is explained", () => {
  const GOLF = /\b(wrap|par|caddie|stroke|mulligan|hole|tee|out$)s?\b/i;
  const texts = Object.values(MESSAGES).map((text) => text.replace(/{{\w+}}/g, ""));
  assert.deepEqual(
    texts.filter((text) => GOLF.test(text)),
    [],
  );
});

test("praise states the same facts as the reason that it mirrors", () => {
  const factsIn = (group) =>
    Object.entries(MESSAGES)
      .filter(([key]) => key.startsWith(group))
      .map(([key, message]) => [key.slice(group.length), valuesIn(message)]);
  assert.deepEqual(Object.fromEntries(factsIn("praise.")), Object.fromEntries(factsIn("reason.")));
});
