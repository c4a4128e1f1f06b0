// The answers about a game, in words.
import { language, say, sayIn } from "../words.js";
import { nameOf } from "./game.js";

/** @import { Answers, Remembered } from "./memory.js" */

/** @typedef {"side" | "ruleset" | "night" | "game-dir" | "module" | "mapping" | "encoding"} Topic */

export const NO_NIGHT = "unknown";

/** @param {Answers} answers */
export function viewInWords({ side, umpire }) {
  return umpire ? say("Umpire: both armies") : side && sayIn("side", side);
}

/**
 * Only those that were given.
 * @param {Answers} answers
 * @returns {{topic: Topic, label: string, value: string}[]}
 */
export function answersInWords(answers) {
  const { ruleset, night, module, mapping, encoding } = answers;
  /** @type {[Topic, string, string | undefined][]} */
  const rows = [
    ["side", say("Your side"), viewInWords(answers)],
    ["ruleset", say("Rule set"), ruleset === "" ? say("the game's own") : ruleset && nameOf(ruleset)],
    ["night", say("Night"), night === NO_NIGHT ? say("not known") : night?.replace(" ", " – ")],
    ["game-dir", say("The game's folder"), answers["game-dir"]],
    ["module", say("VASSAL module"), module?.map(nameOf).join(", ")],
    ["mapping", say("Mapping"), mapping === "" ? say("without one") : mapping && nameOf(mapping)],
    ["encoding", say("Encoding"), encoding],
  ];
  return rows.flatMap(([topic, label, value]) => (value ? [{ topic, label, value }] : []));
}

/**
 * What tells it from another game of the same scenario.
 * @param {Remembered} game
 */
export function lastCheckInWords({ seen, time }) {
  const last = seen.at(-1);
  const when = new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return [last?.name, last?.scenario && say("turn %d", last.turn), say("checked on %s", when)].filter(Boolean).join(" · ");
}
