// Records a game's draws as `courselab-trace/1`. It needs nothing else from the kit: copy this one file into any game.

/** A page that is left open must not fill the memory. The earliest events are the ones that explain a divergence. */
const MAX_EVENTS = 500_000;

/**
 * `file:line` of one frame of a stack, not counting built-in functions. V8 spells a frame `at name (url:line:column)`
 * or `at url:line:column`; SpiderMonkey and JavaScriptCore spell it `name@url:line:column`.
 * @param {string | undefined} stack
 * @param {number} depth 0 is the function that made the Error.
 */
export function siteIn(stack, depth) {
  const frames = (stack ?? "").split("\n").flatMap((line) => {
    const frame = /^(?:\s+at (?:.*? \()?|[^@]*@)?(.*):(\d+):\d+\)?$/.exec(line);
    return frame ? [frame] : [];
  });
  if (depth >= frames.length) return undefined;
  const [, url, line] = frames[depth];
  const file = url.replace(/[?#].*/, "").replace(/.*[/\\]/, "");
  return `${file || "index.html"}:${line}`;
}

export class Tracer {
  /** @type {string[]} */
  #lines = [];
  #frames = 0;
  #segments = 0;

  /** @param {number} seed */
  constructor(seed) {
    this.#add({ format: "courselab-trace/1", seed });
  }

  /**
   * Returns a `rand` that gives the same values and notes each. A string passed to it is the draw's label.
   * @template {unknown[]} Arguments
   * @param {(...values: Arguments) => number} rand
   * @param {number} [helpers] How many of the game's own functions, such as `between(a, b)`, lie between the line
   *   that wants a value and `rand`.
   * @returns {(...values: Arguments | [label?: string]) => number}
   */
  wrap(rand, helpers = 0) {
    return (...values) => {
      const value = rand(.../** @type {Arguments} */ (values));
      const label = typeof values[0] === "string" ? values[0] : undefined;
      if (!this.full) this.#add({ value, label, site: siteIn(new Error().stack, 1 + helpers) });
      return value;
    };
  }

  /**
   * Notes every call of `Math.random` until the returned function is called.
   * @returns {() => void}
   */
  watchMathRandom() {
    const original = Math.random;
    Math.random = () => {
      if (!this.full) this.#add({ unseeded: true, site: siteIn(new Error().stack, 1) });
      return original();
    };
    return () => {
      Math.random = original;
    };
  }

  /**
   * Closes a segment, which owns the draws since the last one.
   * @param {{x0: number, x1: number, top: number}[]} [boxes]
   */
  segment(boxes) {
    this.#add({ segment: this.#segments++, boxes });
  }

  /**
   * @param {number} ms The frame's length, uncapped.
   * @param {Record<string, number>} state Any named numbers after the frame, such as `{x, y, vy}`.
   */
  frame(ms, state) {
    this.#add({ frame: this.#frames++, ms, state });
  }

  /** A new attempt, whose draws must start over. */
  restart() {
    this.#frames = this.#segments = 0;
    this.#add({ restart: true });
  }

  /** Whether events are no longer kept. */
  get full() {
    return this.#lines.length > MAX_EVENTS;
  }

  /** The trace, as JSON Lines. */
  text() {
    return `${this.#lines.join("\n")}\n`;
  }

  /**
   * Turned to text at once, because games move and reuse their boxes.
   * @param {object} event
   */
  #add(event) {
    if (!this.full) this.#lines.push(JSON.stringify(event));
  }
}
