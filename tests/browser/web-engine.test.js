// The page starts from disk, and its engine outlasts whatever goes wrong in a call.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { sample } from "./support.js";
import { downloadOf, openPage } from "./web-support.js";

const parts = execFileSync("esbuild", ["--bundle", "--global-name=parts", "--target=es2022"], {
  cwd: new URL("../../web/script", import.meta.url),
  input: `export { Engine } from "./engine.js"; export { download } from "./elements.js"; export * as storage from "./storage.js";`,
  encoding: "utf8",
});

/**
 * The page's own script keeps its parts to itself, so they are added once more, as `parts`.
 * @param {import("./support.js").OpenOptions} options
 */
async function openWithParts(options = {}) {
  const page = await openPage(options);
  await page.addScriptTag({ content: parts });
  return page;
}

test("it speaks the first of the browser's languages that it knows, and holds the licences", async () => {
  const page = await openPage({ locale: "de-AT" });
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await page.getByRole("button", { name: "Lizenzen" }).click();
  const parts = (await page.locator("dialog pre").innerText()).match(/(?<=^======== ).*/gm);
  assert.deepEqual(parts, ["hexlint", "emscripten", "libxml2", "libzip", "musl", "pcre2", "utf8proc", "zlib"]);
});

test("a job sees the files that were put or written, and an abort or a breakdown loses none", async () => {
  const page = await openWithParts();
  const seen = await page.evaluate(async (text) => {
    const engine = new (/** @type {any} */ (globalThis).parts.Engine)();
    const file = new File([text], "a.hexlog");
    for (const path of ["club/a.hexlog", "club/b.hexlog", "club/old/c.hexlog", "/files/clubs/d.hexlog"]) engine.put(path, file);
    engine.remove("club/old");
    await engine.call("check", { path: "a.hexlog", format: "html", output: "/out", "current-folder": "club" });
    const stop = new AbortController();
    const aborted = await engine.call("check", { path: "club" }, { signal: stop.signal, onProgress: () => stop.abort() })
      .catch((/** @type {Error} */ error) => error.name);
    // No folder can be made inside a file, and the worker throws.
    const broken = await engine.call("words", { "current-folder": "club/a.hexlog/x" });
    const { games } = await engine.call("check", { path: ["club", "/out/report.html"] });
    return {
      aborted,
      broken: broken.errors[0].text.slice(0, 39),
      afterwards: games.map((/** @type {any} */ game) => game.errors[0]?.message.includes("cannot open") ? "missing" : game.status),
      starts: engine.starts,
      listed: [...await engine.list("club"), ...await engine.list("/out/")],
      isSame: await engine.read("/files/club/../club/a.hexlog") === file,
    };
  }, sample("millbrook-breaches.hexlog"));
  assert.deepEqual(seen, {
    aborted: "AbortError",
    broken: "hexlint: error: hexlint could not go on",
    afterwards: ["findings", "findings", "error"],
    starts: 3,
    listed: ["club/a.hexlog", "club/b.hexlog", "/out/report.html"],
    isSame: true,
  });
});

test("memory grows, and where it may not, a message says so and the next game is judged", async () => {
  const page = await openWithParts();
  const answers = await page.evaluate(async (text) => {
    const { Engine } = /** @type {any} */ (globalThis).parts;
    const roomy = new Engine();
    document.getElementById("worker-script")?.prepend("WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };");
    const cramped = new Engine();
    const statuses = [];
    for (const [engine, path] of [[roomy, "large.hexlog"], [cramped, "large.hexlog"], [cramped, "small.hexlog"]]) {
      engine.put("small.hexlog", new Blob([text]));
      engine.put("large.hexlog", new Blob([text.replace(/^map \d+ \d+/m, "map 1000 1000")]));
      const { games = [], errors } = await engine.call("check", { path });
      statuses.push((errors[0] ?? games[0].errors[0])?.message ?? games[0].status);
    }
    return statuses;
  }, sample("millbrook-breaches.hexlog"));
  assert.deepEqual(answers, ["findings", "out of memory", "findings"]);
});

test("the page may send nothing", async () => {
  const page = await openPage();
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content") ?? "";
  const sources = new Set(policy.split(";").flatMap((rule) => rule.trim().split(" ").slice(1)));
  assert.match(policy, /^default-src 'none';.* form-action 'none'/);
  assert.deepEqual([...sources].sort(), ["'none'", "'unsafe-inline'", "'wasm-unsafe-eval'", "blob:", "data:"]);
});

/** @param {import("playwright-core").Page} page */
function storeAndList(page) {
  return page.evaluate(async () => {
    const { storage } = /** @type {any} */ (globalThis).parts;
    const earlier = await (await storage.get("game/1"))?.text();
    await Promise.all(["game/1", "game/2", "other"].map((key) => storage.set(key, new Blob([key]))));
    await storage.remove("game/2");
    return [earlier ?? "nothing", await storage.keys("game/")];
  });
}

test("what is stored outlasts the browser, and a download arrives", async () => {
  const first = await openWithParts({ profile: "profile" });
  assert.deepEqual(await storeAndList(first), ["nothing", ["game/1"]]);
  await first.context().close();
  const page = await openWithParts({ profile: "profile" });
  assert.deepEqual(await storeAndList(page), ["game/1", ["game/1"]]);
  const save = () => page.evaluate(() => /** @type {any} */ (globalThis).parts.download("Zug ü.hexlog", new Blob(["hexlog 1\n"])));
  assert.deepEqual(await downloadOf(page, save), { name: "Zug ü.hexlog", text: "hexlog 1\n" });
});

test("where the browser refuses storage, the page says so and goes on", async () => {
  const page = await openWithParts({
    prepare: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("refused", "SecurityError");
      };
    },
  });
  await page.getByText("does not let the page remember").waitFor();
  await storeAndList(page);
  assert.deepEqual(await storeAndList(page), ["game/1", ["game/1"]]);
});
