// The page's words. They are English in the script, and po/ translates them; build-aux/update-po finds each literal
// that is given to say, sayIn or sayCounted.

/** @type {{language: string, languages: string[], plural_forms: number[]}} */
let chosen = { language: "en", languages: ["en"], plural_forms: [] };

/** @type {Map<string, string[]>} By kind and English. */
let phrases = new Map();

/**
 * Takes the first of the wishes that hexlint speaks, or else English. Gives the engine's errors.
 * @param {import("./engine.js").Engine} engine
 * @param {readonly string[]} wishes  Such as "de-AT".
 */
export async function chooseLanguage(engine, wishes = navigator.languages) {
  const { languages = [] } = await engine.call("words", { lang: "en" });
  const result = await engine.call("words", { lang: wishes.find((wish) => languages.includes(wish.split("-")[0])) ?? "en" });
  if (result.errors.length > 0) return result.errors;
  chosen = { language: result.language, languages, plural_forms: result.plural_forms };
  phrases = new Map();
  for (const [kind, english, translation] of result.phrases)
    phrases.set(`${kind}\n${english}`, [...(phrases.get(`${kind}\n${english}`) ?? []), translation]);
  return [];
}

/** Such as "de". */
export function language() {
  return chosen.language;
}

export function languages() {
  return chosen.languages;
}

/**
 * A translation may change the order of the values, with %2$s.
 * @param {string} format
 * @param {(string | number)[]} values
 */
function fill(format, values) {
  let next = 0;
  return format.replace(/%%|%(?:(\d)\$)?[sd]/g, (gap, place) => (gap === "%%" ? "%" : String(values[place ? place - 1 : next++])));
}

/**
 * @param {string} english  With %s or %d for each value.
 * @param {(string | number)[]} values
 */
export function say(english, ...values) {
  return sayIn("", english, ...values);
}

/**
 * @param {string} kind  Tells equal words apart, as gettext's context does.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function sayIn(kind, english, ...values) {
  return fill(phrases.get(`${kind}\n${english}`)?.[0] ?? english, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count  The first value.
 * @param {(string | number)[]} values
 */
export function sayCounted(one, many, count, ...values) {
  const form = chosen.plural_forms[count < chosen.plural_forms.length ? count : 100 + count % 100];
  return fill(phrases.get(`\n${one}`)?.[form] ?? (count === 1 ? one : many), [count, ...values]);
}
