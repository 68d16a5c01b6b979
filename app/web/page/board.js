// The day's top 10, sending a score to it, and picking a ghost from it.

import { fetchGhost, fetchTop, sendRun } from "./api.js";
import { element, make, show } from "./dom.js";
import { text } from "./strings.js";

/** @import { Answer, Row, Track } from "./api.js" */

export class Board {
  /** @type {Row[] | undefined} Undefined until a server has answered. A static host never does. */
  rows;
  /** @type {(Track & {id: number}) | undefined} */
  ghost;

  #seed = 0;
  /** @type {Set<number>} */
  #mine = new Set();
  /** @type {"none" | "ready" | "sending" | "done"} What has become of the last run. */
  #score = "none";
  /** Tells an answer that is still wanted from one about an earlier run. */
  #turn = 0;
  #result = { verdict: "", words: () => "" };
  #onChange;
  #onRace;

  /**
   * @param {() => void} onChange
   * @param {() => void} onRace Called once a ghost has been picked and fetched.
   */
  constructor(onChange, onRace) {
    this.#onChange = onChange;
    this.#onRace = onRace;
  }

  /**
   * @param {number} seed
   * @param {boolean} hasScore Whether a finished run waits to be sent.
   */
  turnTo(seed, hasScore) {
    if (seed !== this.#seed) {
      this.rows &&= [];
      this.ghost = undefined;
    }
    this.#seed = seed;
    this.#score = hasScore ? "ready" : "none";
    this.#result = { verdict: "", words: () => "" };
    this.#turn++;
  }

  async refresh() {
    const seed = this.#seed;
    const rows = await fetchTop(seed).catch(() => undefined);
    if (rows && seed === this.#seed) this.rows = rows;
    this.#onChange();
  }

  /**
   * @param {object} run
   * @param {Promise<string | undefined>} ticket
   * @returns {Promise<boolean>} Whether the server gave a verdict.
   */
  async send(run, ticket) {
    if (this.#score !== "ready") return false;
    const turn = this.#turn;
    this.#score = "sending";
    this.#onChange();
    const answer = await sendRun(run, await ticket).catch(() => undefined);
    if (answer?.id) this.#mine.add(answer.id);
    if (turn === this.#turn) {
      this.#score = answer?.verdict ? "done" : "ready";
      this.#result = { verdict: answer?.verdict ?? "failed", words: () => wordsFor(answer) };
    }
    this.#onChange();
    this.refresh();
    return Boolean(answer?.verdict);
  }

  render() {
    element("send").hidden = !this.rows || this.#score === "none" || this.#score === "done";
    element("submit").toggleAttribute("disabled", this.#score !== "ready");
    element("result").dataset.verdict = this.#result.verdict;
    show("result", this.#result.words());
    element("board").hidden = !this.rows;
    element("empty").hidden = this.rows?.length !== 0;
    element("rows").replaceChildren(...(this.rows ?? []).map((row, index) => this.#line(row, index + 1)));
  }

  /**
   * @param {Row} row
   * @param {number} rank
   */
  #line(row, rank) {
    const line = make("li", this.#mine.has(row.id) ? "mine" : "", "");
    const verdict = make("span", "verdict", text(row.verdict));
    verdict.dataset.verdict = row.verdict;
    const name = make("bdi", "name", row.name || text("nameless"));
    name.title = row.name;
    line.append(
      make("span", "rank", `${rank}`),
      name,
      make("span", "metres", text("metres", Math.floor(row.distance))),
      verdict,
    );
    if (row.ghost) {
      const racing = this.ghost?.id === row.id;
      const button = line.appendChild(make("button", racing ? "racing" : "", text(racing ? "stopRacing" : "race")));
      button.addEventListener("click", () => this.#toggleGhost(row.id));
    }
    return line;
  }

  /** @param {number} id */
  async #toggleGhost(id) {
    const turn = this.#turn;
    try {
      const ghost = this.ghost?.id === id ? undefined : { ...(await fetchGhost(this.#seed, id)), id };
      if (turn !== this.#turn) return;
      this.ghost = ghost;
      if (ghost) this.#onRace();
    } catch {
      this.#result = { verdict: "failed", words: () => text("ghostFailed") };
    }
    this.#onChange();
  }
}

/** @param {Answer} [answer] */
function wordsFor(answer) {
  if (!answer?.verdict) return answer?.error ?? text("sendFailed");
  const heading = answer.id ? text("sent", text(/** @type {Row["verdict"]} */ (answer.verdict))) : text("refused");
  return [heading, ...(answer.findings ?? []).map(({ message }) => message)].join("\n");
}
