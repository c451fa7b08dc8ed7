import { Visit } from "./visit.js";
import { loadWords } from "./words.js";

await loadWords();
new Visit(/** @type {HTMLElement} */ (document.getElementById("screen")));
