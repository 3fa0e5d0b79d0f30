"""Reaches the page's real engine: to ask it directly, and to watch, hold up or break its worker."""

_ASK = """async ([name, cases]) => {
  const from = (path) => import(`./static/${document.documentElement.dataset.release}/js/${path}`);
  const [engine, deals, game] = await Promise.all(
    ["engine/analysis.js", "game/deals.js", "game/position.js"].map(from));
  const ask = {
    solve: (code, moves) => engine.solve(deals.dealOf(code), moves),
    advise: (code, moves) => engine.advise(game.positionAfter(deals.dealOf(code), moves)),
    review: (code, moves) => engine.review(deals.dealOf(code), moves),
    lastChance: (code, moves) => engine.lastChance(deals.dealOf(code), moves),
    daily: (day) => engine.firstWinnable(deals.dailyCandidates(day)),
  }[name];
  const answers = [];
  for (const given of cases) answers.push(await ask(...given));
  return answers;
}"""

# A script to start a page with. `engine.sent` lists the questions, and while `engine.held` is an
# array they wait in it, as on a slow device.
WATCHED = """
  const engine = (window.engine = { sent: [], answered: 0, held: null });
  engine.release = () => {
    const waiting = engine.held;
    engine.held = null;
    for (const send of waiting) send();
  };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      engine.worker = this;
      this.addEventListener("message", () => engine.answered++);
    }
    postMessage(message) {
      engine.sent.push(`${message.entry} ${message.question}`);
      const send = () => super.postMessage(message);
      engine.held ? engine.held.push(send) : send();
    }
  };
"""
HELD = WATCHED + "engine.held = [];"


def ask(page, name, cases):
    """The answers to `(code, moves)` cases, by way of the page's own modules and worker."""
    return page.evaluate(_ASK, [name, [list(case) for case in cases]])
