// Prints the page, with the files of the current folder in its gaps: join-page.mjs TEMPLATE VERSION
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import process from "node:process";

// What any mail service passes on.
const MOST_BYTES = 4_000_000;

const [template, version] = process.argv.slice(2);

/** @param {string} name */
function inlined(name) {
  const text = readFileSync(name, "utf8");
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`${name} holds markup that would end or hide its element`);
  return text;
}

/** @type {Record<string, string>} */
const parts = {
  version,
  style: inlined("page.css"),
  script: inlined("page.js"),
  worker: `${inlined("engine.js")}\n${inlined("worker.js")}`,
  engine: readFileSync("engine.wasm.gz", "base64"),
  licences: inlined("LICENCES.txt").replaceAll("\r", ""),
};

const page = readFileSync(template, "utf8").replace(/@([a-z]+)@/g, (gap, name) => parts[name] ?? gap);
const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
process.stdout.write(page);
