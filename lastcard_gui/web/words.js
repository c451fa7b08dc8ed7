/** The page's own words, in the browser's language. Words about a game come from the server. */

const LANGUAGES = ["en", "es"];

/** The first of the browser's languages that the game has, with its region, such as "es-AR". */
export const locale = navigator.languages.find((each) => LANGUAGES.includes(languageOf(each))) ?? "en";

/** @type {Record<string, string | string[] | undefined>} */
let translations = {};

/** Leaves the page in English if the translations cannot be fetched. */
export async function loadWords() {
  const language = languageOf(locale);
  if (language === "en") return;
  try {
    const catalogue = await (await fetch(`static/words/${language}.json`)).json();
    translations = catalogue.words;
    document.documentElement.lang = catalogue.language;
  } catch (error) {
    console.warn(error);
  }
}

/**
 * @param {string} english must be a literal, so that it can be collected for translation
 * @param {Record<string, string | number>} [values] for the names in braces
 */
export function _(english, values = {}) {
  const translated = translations[english];
  return fillIn(typeof translated === "string" ? translated : english, values);
}

/**
 * Chooses between a singular and a plural, and fills in `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const translated = translations[one];
  const forms = Array.isArray(translated) ? translated : [one, many];
  return fillIn(forms[count === 1 ? 0 : 1] ?? many, { count, ...values });
}

/**
 * @param {string} words
 * @param {Record<string, string | number>} values
 */
function fillIn(words, values) {
  return words.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string} tag */
function languageOf(tag) {
  return tag.toLowerCase().replace(/-.*/, "");
}
