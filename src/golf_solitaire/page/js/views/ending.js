/** The panel at the end of a game: the score, the best that was possible, and what comes next. */

import { solve } from "../engine/analysis.js";
import { rulesOf } from "../game/codes.js";
import { localDate } from "../game/dates.js";
import { causeOf } from "../game/errors.js";
import { movesMade } from "../game/game.js";
import { outcome, scoreOf } from "../game/position.js";
import { HOLES, holesPlayed, nextHole, overPar } from "../game/round.js";
import { endPractice, newDeal, openDaily, playNextHole } from "../play/games.js";
import { copyResult } from "../play/share.js";
import { openScorecard } from "../sheets/scorecard.js";
import { againstPar, figure } from "../words.js";
import { button, fill, h, refill } from "./dom.js";
import { openReview } from "./review.js";
import { showSolution } from "./solution.js";

/** @import {App} from "../main.js" */

/** @param {App} app */
export function watchEnding(app) {
  const { session } = app;
  let drawn = { here: {}, today: "" };
  session.watch(() => {
    const today = localDate();
    if (drawn.here === session.here && drawn.today === today) return;
    drawn = { here: session.here, today };
    const ending = outcome(session.position);

    refill("ending", ending && !session.viewing && panel(app, ending));
  });
}

/** @param {App} app @param {"won" | "over"} ending */
function panel(app, ending) {
  const { session } = app;
  const { playing, position, here } = session;
  const { deal, round } = playing;
  const score = scoreOf(position);
  const holes = holesPlayed(playing);
  const standing = round
    ? ` · ${holes.length === HOLES ? "round finished" : "round"} ${againstPar(overPar(holes, deal.par))}`
    : "";
  const best = h("p.best", {}, "Asking the solver for the best score…");
  solve(deal, "", { signal: here }).then(
    ({ best_score }) => {
      const matched = best_score === score ? " You matched it!" : "";
      fill(
        best,
        best_score > 0 && "This deal can’t be cleared. ",
        `Best possible: ${figure(best_score)}, knowing the stock’s order.${matched}`,
      );
    },
    (error) => fill(best, causeOf(error)),
  );
  return h(
    "section.panel.result",
    { "data-result": ending, "aria-labelledby": "verdict" },
    h(
      "div.summary",
      {},
      h("h2", { id: "verdict" }, ending === "won" ? "You won!" : "No moves left"),
      h(
        "p.score",
        {},
        h("b", {}, `Score ${figure(score)}`),
        ` · ${againstPar(score - deal.par)}${standing}`,
      ),
      best,
    ),
    h(
      "div.actions",
      {},
      button("Review", () => openReview(session, deal, movesMade(playing))),
      button("Show me", () => showSolution(session, deal)),
      ...nextSteps(app),
    ),
  );
}

/** @param {App} app */
function nextSteps(app) {
  const { game, practice } = app.session;
  if (practice) return [button("Back to my game", () => endPractice(app.session), "primary")];
  if (game.round) {
    const card = button(
      "Scorecard",
      () => openScorecard(app),
      nextHole(game) ? "plain" : "primary",
    );
    return [card, nextHole(game) && button("Next hole", () => playNextHole(app), "primary")];
  }
  if (!game.daily) return [button("Next deal", () => newDeal(app), "primary")];
  const today = rulesOf(game.deal.deal).letter + localDate();
  const waiting = game.daily.date < localDate() && !app.saves.dailyResult(today);
  return [
    button("Copy result", () => copyResult(app, game), waiting ? "plain" : "primary"),
    waiting
      ? button("Today’s deal", () => openDaily(app, today), "primary")
      : button("Next deal", () => newDeal(app)),
  ];
}
