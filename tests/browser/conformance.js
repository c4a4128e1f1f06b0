// The engine in the page must give the very reports of the command line: node conformance.js PROGRAM PAGE [MATERIAL]
// MATERIAL is the folder that .ci/conformance takes.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PlainFile, startEngine } from "./node-engine.js";

/** @typedef {Record<string, string | string[] | true>} Options  Of the command "check", with the games as `path`. */

const [program, page, material] = process.argv.slice(2).map((path) => resolve(path));
const askEngine = startEngine(page);
const folder = realpathSync(mkdtempSync(join(tmpdir(), "hexlint-conformance-")));
process.chdir(folder);
after(() => rmSync(folder, { recursive: true }));

/** @type {[string, PlainFile][]} */
const unsent = [];

/**
 * Gives the engine the files below a folder of the disk, and returns their paths.
 * @param {string} name
 */
function share(name) {
  const paths = readdirSync(name, { recursive: true, encoding: "utf8" }).map((path) => join(name, path))
    .filter((path) => statSync(path).isFile()).sort();
  for (const path of paths) unsent.push([resolve(path), new PlainFile([readFileSync(path)], path, { lastModified: statSync(path).mtimeMs })]);
  return paths;
}

/**
 * Gives a file to both.
 * @param {string} name
 * @param {string | Uint8Array} bytes
 */
function write(name, bytes) {
  writeFileSync(name, bytes);
  unsent.push([resolve(name), new PlainFile([bytes])]);
  return name;
}

/**
 * Both must give the same report, messages and status, which is returned.
 * @param {Options} given
 */
async function compare(given) {
  const options = Object.entries({ format: "json", lang: "en", ...given })
    .flatMap(([name, value]) => [value].flat().map((text) => ({ name, text })));
  const words = options.flatMap(({ name, text }) => (name === "path" ? [text] : [`--${name}`, text]).filter((word) => typeof word === "string"));
  const native = spawnSync(program, ["check", ...words], { encoding: "utf8", maxBuffer: 1 << 28 });
  const { result, written } = await askEngine({
    folder, job: "check", words: options.flatMap(({ name, text }) => [name, String(text)]), changes: unsent.splice(0),
  });
  assert.deepEqual([...written.keys()].filter((path) => !/report\.html$|\/kept\//.test(path)), []);
  const report = given.format === "html" ? written.get(resolve(result.report))?.bytes.toString() : result.report;
  const messages = result.messages + result.errors.map((/** @type {{text: string}} */ error) => error.text).join("");
  try {
    assert.deepEqual([report?.split("\n"), messages, result.status], [native.stdout.split("\n"), native.stderr, native.status]);
  } catch (error) {
    throw new Error(`the page differs for: check ${words.join(" ")}`, { cause: error });
  }
  return result.status;
}

/**
 * As compare, for games that must be readable, lest the two merely agree on an error.
 * @param {Options} options
 */
async function compareFindings(options) {
  assert.notEqual(await compare(options), 2, JSON.stringify(options));
}

cpSync(new URL("../../samples", import.meta.url), "samples", { recursive: true });
const samples = share("samples");
const breaches = readFileSync("samples/millbrook-breaches.hexlog", "utf8");
const saves = ["samples/tiller/Scenarios", "samples/tiller/Saves"];

test("each sample, whether it is a game or not", async () => {
  for (const path of samples) await compare({ path, umpire: true });
});

test("sides, series and rule sets, in each language and as HTML", async () => {
  /** @type {Options[]} */
  const calls = [
    { path: "samples/millbrook-breaches.hexlog", side: "Allied" },
    { path: "samples/millbrook-breaches.hexlog", ruleset: "samples/club-rules.xml" },
    { path: "samples/tiller/my-turn.bte", side: "French", ahead: true },
    { path: saves, series: true, side: "French" },
    { path: saves, series: true, umpire: true, ruleset: "nhwc" },
    { path: "samples/delaguerre/sheets-slips", series: true },
    { path: "samples/vassal", series: true, mapping: "samples/vassal/mill-mapping.xml", ruleset: "samples/vassal/forced-marches.xml" },
    { path: "samples/vassal-board/slips.vlog", mapping: "samples/vassal-board/aldermoor.xml", umpire: true },
    { path: "samples/tiled/ashford.hexlog" },
    ...samples.filter((path) => path.endsWith("-slips.hexlog")).map((path) => ({ path })),
  ];
  for (const options of calls) {
    await compareFindings({ ...options, lang: "de" });
    await compareFindings({ ...options, format: "html" });
  }
});

test("saves that are kept from call to call", async () => {
  for (const path of samples.filter((name) => name.startsWith("samples/tiller/Saves/")))
    await compareFindings({ path, side: "French", ahead: true, keep: "kept" });
});

test("folders, ZIP, gzip and XML", async () => {
  const zip = execFileSync("zip", ["-qr", "-", "tiller", "flank", "millbrook-breaches.hexlog"], { cwd: "samples" });
  execFileSync(program, ["convert", "samples/millbrook-breaches.hexlog", "-o", "game.xml"]);
  await compare({ path: "samples", umpire: true });
  await compareFindings({ path: write("Züge 戦.zip", zip), umpire: true });
  await compareFindings({ path: write("game.hexlog.gz", gzipSync(breaches)) });
  await compareFindings({ path: write("game.xml", readFileSync("game.xml")) });
  for (const path of [write("cut.zip", zip.subarray(0, 3000)), write("cut.hexlog.gz", gzipSync(breaches).subarray(0, 900)), "missing.hexlog"])
    assert.equal(await compare({ path }), 2);
});

test("encodings, and bytes that are not of them", async () => {
  const text = breaches.replace("4e Hussards", "Гусары Łódź Ærø € 戦");
  const encodings = ["utf-8", "utf-16le", "utf-16be", "utf-16", "windows-1250", "windows-1251", "windows-1252", "iso-8859-1", "iso-8859-2",
    "iso-8859-15", "koi8-r", "cp437", "cp850", "cp866", "shift_jis"];
  for (const encoding of encodings) {
    const path = write(`${encoding}.hexlog`, spawnSync("iconv", ["-c", "-f", "utf-8", "-t", encoding], { input: text }).stdout);
    await compareFindings({ path, encoding });
    await compare({ path });
  }
  const [before, rest] = breaches.split("4e Hussards").map((part) => Buffer.from(part.replaceAll("à", "a")));
  for (const bytes of ["81", "98", "c080", "eda080", "f4908080", "e282", "ff"]) {
    const path = write(`${bytes}.hexlog`, Buffer.concat([before, Buffer.from(bytes, "hex"), rest]));
    for (const encoding of ["utf-8", "windows-1251", "windows-1252"]) await compare({ path, encoding });
  }
  await compare({ path: "utf-8.hexlog", encoding: "klingon" });
});

test("the deepest condition that a rule set may have", async () => {
  const statuses = [];
  for (const depth of [95, 100_000]) {
    const condition = `${"not (".repeat(depth)}unit.men is 0${")".repeat(depth)}`;
    const ruleset = write("deep.xml", `<ruleset version="1" name="deep"><rule id="1" name="deep" on="move"><each>unit in movers</each>
      <violation>${condition}</violation><message>{unit} moved.</message></rule></ruleset>`);
    statuses.push(await compare({ path: "samples/millbrook.hexlog", ruleset }));
  }
  assert.deepEqual(statuses, [1, 2]);
});

test("the conformance cases", { skip: !material }, async () => {
  mkdirSync("cases");
  execFileSync(join(material, "cases/run"), [program, "--keep", "cases"]);
  for (const path of share("cases")) {
    const [, file, number] = path.match(/(.*)-(\d+)\.hexlog/) ?? [];
    const rulesets = readFileSync(join(material, `${file}.cases`), "utf8").match(/(?<=^== )\S+/gm) ?? [];
    await compareFindings({ path, ruleset: rulesets[Number(number) - 1] });
  }
});

test("real games", { skip: !material }, async () => {
  cpSync(join(material, "corpus"), "corpus", { recursive: true });
  for (const path of share("corpus").filter((name) => /\.(scn|hexlog|vlog|vsav)$/.test(name))) await compare({ path, umpire: true });
  const vitoria = "Scenarios/167.Vitoria1_21June13.scn";
  const dispute = `hexlog 1\nscenario "${vitoria}"\nplace 2.9.2.4 64,77 facing=e\nturn 20 12:45\nphase Allied melee\nmelee 2.9.2.4 65,77\n`;
  await compareFindings({ path: write("dispute.hexlog", dispute), "game-dir": "corpus/tiller", format: "html" });
  await compareFindings({ path: `corpus/tiller/${vitoria}`, side: "French", lang: "de" });
  await compareFindings({ path: "corpus/vassal/ccn-tutorial.vlog", umpire: true, format: "html" });
});
