"""Reaches the page's real engine: to ask it directly, and to watch, hold up or break its worker."""

from dataclasses import asdict

from golf_solitaire import View, deal
from golf_solitaire.analysis.caddie import unpack_advice
from golf_solitaire.analysis.packing import unpack_moves
from golf_solitaire.analysis.turns import forecast_of, pack_turn, revised
from golf_solitaire.engine import messages
from golf_solitaire.engine.entry_points import call

_ASK = """async ([name, cases]) => {
  const { release } = document.documentElement.dataset;
  // The query gets a connection, and so a worker, that the page isn't using.
  const [{ analysisBy }, { Queue }, { call }] = await Promise.all(
    ["analysis.js", "queue.js", "connection.js?own"].map(
      (file) => import(`./static/${release}/js/engine/${file}`)));
  const ask = analysisBy(new Queue(call, () => false))[name];
  const answers = [];
  for (const given of cases) answers.push(await ask({}, ...given));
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

# The caddie takes seconds over a game. This stops it from working through each one unasked, until
# `workAhead()`, and lets a tab keep the real worker's answers from one test to the next.
ON_DEMAND = """
  const mayWorkAhead = new Promise((allow) => { window.workAhead = allow; });
  document.addEventListener("readystatechange", async () => {
    const { release } = document.documentElement.dataset;
    if (!release) return;
    const { Queue } = await import(new URL(`static/${release}/js/engine/queue.js`, location));
    const { ask } = Queue.prototype;
    Queue.prototype.expect = () => {};
    Queue.prototype.ask = async function (question, signal, unhurried) {
      if (unhurried) await mayWorkAhead;
      return ask.call(this, question, signal, unhurried);
    };
  }, { once: true });
  window.Worker = class extends Worker {
    postMessage(message) {
      const key = `${message.entry} ${message.question}`;
      const data = JSON.parse(sessionStorage.getItem(key));
      if (data) return setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
      const keep = ({ data }) => data.answer && sessionStorage.setItem(key, JSON.stringify(data));
      this.addEventListener("message", keep, { once: true });
      super.postMessage(message);
    }
  };
"""


def ask(page, name, cases):
    """The answers to `(code, moves)` cases, by way of the page's own modules and worker."""
    return page.evaluate(_ASK, [name, [list(case) for case in cases]])


def hint_in_python(code, moves, all_odds=False):
    """What the page's `advise` should answer: from the forecast at the start of the turn, after a
    second look at the move that it quotes."""
    chain = moves.rpartition("d")[2]
    start = forecast_of(View.of(deal(code).play(moves.removesuffix(chain))))

    def hint(checked):
        answer = call("hint", pack_turn(revised(start, checked), chain))
        advice = asdict(unpack_advice(answer))
        del advice["move"]
        return advice | {
            "hint": messages.Hint(int(answer[messages.HINT])).name.lower(),
            "column": unpack_moves([answer[messages.BEST_COLUMN]]),
            "strokes": answer[messages.COLUMN_STROKES],
            "chain": unpack_moves(answer[messages.CADDIES_CHAIN :]),
        }

    first = hint(chain)
    return hint(chain + (first["ranking"][-1:] if all_odds else first["column"]))
