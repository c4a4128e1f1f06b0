// The page starts from disk, and its engine outlasts whatever goes wrong in a call.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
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

test("a job sees the files that were put, and an abort or a breakdown loses none", async () => {
  const page = await openWithParts();
  const seen = await page.evaluate(async () => {
    const { Engine } = /** @type {any} */ (globalThis).parts;
    const engine = new Engine();
    const file = new File(["hexlog 1\n"], "a.hexlog");
    engine.put("club/a.hexlog", file);
    engine.put("club/old/b.hexlog", file);
    engine.put("/clubs/c.hexlog", file);
    engine.remove("club/old");
    const stop = new AbortController();
    const aborted = engine.call("words", {}, { signal: stop.signal }).catch((/** @type {Error} */ error) => error.name);
    setTimeout(() => stop.abort());
    // No folder can be made inside a file, and the worker throws.
    const broken = await engine.call("words", { "current-folder": "club/a.hexlog/x" });
    return {
      aborted: await aborted,
      broken: broken.errors[0].text,
      afterwards: (await engine.call("words", { lang: "de" })).language,
      starts: engine.starts,
      listed: await engine.list("club"),
      isSame: await engine.read("/files/club/../club/a.hexlog") === file,
    };
  });
  assert.match(seen.broken, /^hexlint: error: hexlint could not go on/);
  assert.deepEqual({ ...seen, broken: "" },
    { aborted: "AbortError", broken: "", afterwards: "de", starts: 3, listed: ["club/a.hexlog"], isSame: true });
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
