// Fetches what `courselab export` and `courselab serve` put beside the page.

/** @import { Rules } from "../kit/rules.js" */
/** @import { Script } from "../kit/script.js" */

/** @typedef {{forCourse?: Script, forRun?: Script}} Scripts Fresh modules for one attempt, if the game has a script. */
/** @typedef {{rules: Rules, loadScripts: () => Promise<Scripts>}} Game */

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response.text();
}

/**
 * A browser loads each address once, so every copy gets an address of its own.
 * @param {string} source
 * @returns {Promise<Script>}
 */
async function freshModule(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @returns {Promise<Game>} */
export async function loadGame() {
  /** @type {Rules} */
  const rules = JSON.parse(await fetchText("rules.json"));
  const name = rules.exported?.script;
  if (!name) return { rules, loadScripts: async () => ({}) };
  const source = `${await fetchText(name)}\n//# sourceURL=${name}`;
  return {
    rules,
    loadScripts: async () => ({ forCourse: await freshModule(source), forRun: await freshModule(source) }),
  };
}
