/** The linter's hold on the page's imports. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test from "node:test";

const PAGE = "src/golf_solitaire/page";
const folders = readdirSync(`${PAGE}/js`).filter((name) => !name.includes("."));

/** For each folder, the others that the linter lets it import: found by trying every pair. */
function permittedImports() {
  const root = mkdtempSync(join(tmpdir(), "golf-"));
  cpSync("biome.json", join(root, "biome.json"));
  for (const from of folders) {
    mkdirSync(join(root, "src/js", from), { recursive: true });
    for (const to of [...folders, "main"]) {
      const path = to === "main" ? "../main.js" : `../${to}/any.js`;
      writeFileSync(join(root, "src/js", from, `${to}.js`), `import "${path}";\n`);
    }
  }
  const options = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(resolve("node_modules/.bin/biome"), options, { cwd: root });
  rmSync(root, { recursive: true });
  const isPermitted = (from, to) => !stdout.includes(`js/${from}/${to}.js`);
  return new Map(
    folders.map((from) => [from, [...folders, "main"].filter((to) => isPermitted(from, to))]),
  );
}

test("imports can point only one way, and never from a view to an action or to storage", () => {
  const permitted = permittedImports();
  assert.ok(permitted.get("views").includes("state"));
  for (const view of ["views", "sheets", "input"]) {
    assert.deepEqual(
      permitted.get(view).filter((to) => ["actions", "storage"].includes(to)),
      [],
    );
  }
  const placed = [];
  while (placed.length < folders.length) {
    const next = folders.find(
      (from) => !placed.includes(from) && permitted.get(from).every((to) => placed.includes(to)),
    );
    assert.ok(next, `Only these have a place in one direction: ${placed}`);
    placed.push(next);
  }
});

test("the page never names a route of the server", () => {
  const sources = readdirSync(PAGE, { recursive: true }).filter((name) =>
    /\.(js|html)$/.test(name),
  );
  assert.ok(sources.length > 10);
  assert.deepEqual(
    sources.filter((name) => /\bapi\b/.test(readFileSync(join(PAGE, name)))),
    [],
  );
});
