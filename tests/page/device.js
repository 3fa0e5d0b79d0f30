/** The page without its DOM: the real loop, actions, storage code and engine, on a made-up device. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { analysisBy } from "#page/engine/analysis.js";
import { EngineFault } from "#page/engine/connection.js";
import { Queue } from "#page/engine/queue.js";
import { rulesOf } from "#page/game/codes.js";
import { movesMade } from "#page/game/game.js";
import { startLoop } from "#page/loop.js";
import { dailyStreak } from "#page/record/days.js";
import { countedPlays } from "#page/record/record.js";
import { figuresOf } from "#page/sheets/summaries.js";
import { needsOf } from "#page/state/ahead.js";
import { noticeShown, sheetNote } from "#page/state/display.js";
import { shown } from "#page/state/state.js";
import { Local } from "#page/storage/local.js";
import { Saves } from "#page/storage/saves.js";
import { TOUR_ACTIONS } from "#page/tour/tour.js";
import { migrate, pack, readExport, writeExport } from "#page/transfer/transfer.js";
import { Disk, MemoryStorage } from "./database.js";
import { call } from "./engine.js";
import { losingLine } from "./fixtures.js";

export const TODAY = "2027-01-31";
const TOUR = new URL("../../src/golf_solitaire/page/tour/courses.json", import.meta.url);
export const COURSES = JSON.parse(readFileSync(TOUR)).courses;
const TIMERS = ["wait", "beats"];
let moments = 0;

/** One browser: its storage, its clock (in UTC), and its engine's state of health. */
export class Device {
  now = Date.parse(`${TODAY}T12:00Z`);
  /** Such as "download", to make every question fail. */
  fault = null;
  /** Whether the engine does what nobody is waiting for, which takes seconds a game. */
  worksAhead = false;
  clipboard = "";
  /** What the page is told of it, such as `iphone`. */
  traits = {};
  /** What the Tour is made of. */
  courses = COURSES;
  #held = null;

  disk = new Disk();

  /** `earlier` is what an earlier version left in localStorage. */
  constructor(earlier = {}) {
    this.storage = new MemoryStorage(earlier);
  }

  setClock(time) {
    this.now = Date.parse(time.includes("T") ? time : `${time}T12:00Z`);
  }

  /** Makes the engine's answers wait, until the function that this returns is called. */
  holdEngine() {
    let release;
    this.#held = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  async call(entry, question) {
    await this.#held;
    if (this.fault) throw new EngineFault(this.fault);
    return call(entry, question);
  }

  moment() {
    this.now += 1;
    moments += 1;
    const today = new Date(this.now).toISOString().slice(0, 10);
    // The samples' ids begin with zeros. One that came up again would stand for the same game.
    const id = `t${moments.toString(36).padStart(13, "0")}`;
    return { now: this.now, today, id, chance: (moments * 0.6180339887) % 1 };
  }

  open(query = "", id = undefined) {
    return new Tab(this, query, id);
  }

  /** All but which tips were shown. */
  get stored() {
    const rows = [...this.disk.rows].filter(([key]) => key !== "note told");
    return Object.fromEntries(rows.map(([key, { value }]) => [key, JSON.stringify(value)]));
  }
}

/** The words on the buttons of a notice or a tip. */
export const textsOf = (offers = []) => offers.map(([text]) => text);

/** A tab on a fresh device. */
export const visit = (query = "?deal=W2") => new Device().open(query);

/** It hears nothing of other tabs until `refresh` is called, or it acts. */
class Tab {
  /** Every announcement so far. */
  heard = [];
  /** As a tab that has slept: it acts without hearing of other tabs. */
  isDeaf = false;
  #timers = [];
  /** The last that was exported. */
  file = "";

  constructor(device, query, id) {
    this.device = device;
    const local = new Local(() => device.storage ?? assert.fail("Access is denied"));
    this.database = device.disk.connect();
    const saves = new Saves(this.database, local);
    const timer = () => new Promise((end) => this.#timers.push(end));
    const queue = new Queue(device.call.bind(device), () => false);
    const ask = (question, signal, unhurried) =>
      unhurried && !device.worksAhead
        ? new Promise(() => {})
        : queue.ask(question, signal, unhurried);
    const loop = startLoop({
      saves,
      providers: {
        ...analysisBy({ ask }),
        wait: timer,
        beats: timer,
        share: async (_, words, url) => {
          device.clipboard = `${words}\n${url}`.trim();
          return "copied";
        },
        copy: async (_, contents, start) => {
          device.clipboard = start + (await pack(await writeExport(contents)));
        },
        copyText: async (_, text) => {
          device.clipboard = text;
        },
        paste: async () => device.clipboard,
        pack: async (_, contents) => pack(await writeExport(contents)),
        export: async (_, contents) => {
          this.file = await writeExport(contents);
          return true;
        },
        import: (_, source) => readExport(source),
        saved: () => saves.saved(),
        install: async () => true,
      },
      device: { home: "https://golf.example/", isLocal: false, languages: {}, ...device.traits },
      moment: () => device.moment(),
      draw: (state) => {
        if (state.announcement && state.announcement !== this.state?.announcement)
          this.heard.push(state.announcement?.text);
        assert.doesNotMatch(state.announcement?.text ?? "", /undefined|NaN/, "A value is missing.");
        this.state = state;
        if (!state.arriving) this.firstTable ??= state;
      },
    });
    loop.learn(TOUR_ACTIONS);
    /** Each action comes after other tabs' news, and is on the disk when it returns. */
    const step =
      (work) =>
      (...given) => {
        if (!this.isDeaf) this.database.deliver();
        work(...given);
        device.disk.run();
      };
    const steps = Object.entries(loop.act).map(([name, action]) => [name, step(action)]);
    this.act = Object.fromEntries(steps);
    this.refresh = step(() => saves.refresh());
    this.leave = () => saves.leave();
    saves.open(loop.current(), loop.act.catchUp, () => {
      if (local.earlier().size)
        loop.act.takeEarlier(migrate(local.earlier(), loop.current().migrated));
      loop.act.languageShown("en", "en");
      loop.act.arrive(query, id);
      loop.act.takeCourses(device.courses);
    });
    device.disk.run();
  }

  /** As the browser closes a tab. A kill is `database.close` alone. */
  close() {
    this.leave();
    this.database.close();
  }

  reload() {
    return this.device.open(this.state.link, this.state.game.id);
  }

  /** Waits for every answer that isn't a timer's. */
  async idle() {
    const isIdle = ({ topic, unhurried }) =>
      TIMERS.includes(topic) || (unhurried && !this.device.worksAhead);
    await this.until(() => needsOf(this.state).every(isIdle));
    return this;
  }

  async until(holds) {
    for (let turns = 0; !holds(); turns++) {
      assert.ok(turns < 30_000, `Never true: ${holds}`);
      await sleep(1);
    }
  }

  async endTimers() {
    for (const end of this.#timers.splice(0)) end();
    await sleep(0);
  }

  /** Moves, with `u` for Undo and `r` for Redo. */
  play(keys) {
    for (const key of keys) {
      if (key === "u") this.act.undo();
      else if (key === "r") this.act.redo();
      else this.act.makeMove(key);
    }
    return this;
  }

  lose() {
    return this.play(losingLine(this.code));
  }

  async daily(date = TODAY) {
    this.act.openDaily(`W${date}`);
    return this.idle();
  }

  /** Presses a button that the notice offers. */
  press(name) {
    const { offers = [] } = noticeShown(this.state);
    const found = offers.find(([text]) => text.startsWith(name));
    assert.ok(found, `No "${name}" among [${textsOf(offers)}]`);
    this.act.takeOffer(found[1]);
    return this;
  }

  type(text, kind = "deal") {
    this.act.openSheet(kind === "deal" ? "deals" : "newRound");
    this.act.enterCode(kind, text);
    return this;
  }

  async export() {
    this.act.openSheet("backup");
    this.act.exportFile();
    await this.idle();
    this.act.closeSheet();
    return JSON.parse(this.file);
  }

  /** Gives what the sheet then says, and leaves it open. */
  async import(content) {
    this.act.openSheet("backup");
    this.act.importRecord(
      new Blob([typeof content === "string" ? content : JSON.stringify(content)]),
    );
    await this.idle();
    return this.note;
  }

  get code() {
    return shown(this.state).deal.deal;
  }

  /** Such as "W2 5d". */
  get table() {
    return `${this.code} ${movesMade(shown(this.state))}`.trim();
  }

  get notice() {
    return noticeShown(this.state).text;
  }

  get note() {
    return sheetNote(this.state);
  }

  get plays() {
    return countedPlays(this.state.record);
  }

  get figures() {
    return figuresOf(this.state.record, rulesOf(this.code));
  }

  /** Games, unassisted wins and assisted wins. */
  get counts() {
    const { plays, cleanWins, assistedWins } = this.figures;
    return [plays.length, cleanWins, assistedWins];
  }

  get streak() {
    return dailyStreak(this.state.record, "W", this.device.moment().today);
  }
}
