// The ranking server, as docs/server.md describes it. A static host has none, and every call then throws.

import { language } from "./strings.js";

/** @typedef {{id: number, name: string, distance: number, verdict: "verified" | "unverified" | "suspicious", ghost: boolean}} Row */
/** @typedef {{seed: number, name: string, stepMs: number, points: [x: number, y: number][]}} Track */
/** @typedef {{id?: number, verdict?: string, findings?: {code: string, message: string}[], error?: string}} Answer */

const TIMEOUT_MS = 20_000;
/** Well within the two seconds that the server allows between its clock and a recording. */
const PROMPT_MS = 600;

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {RequestInit} [options]
 */
function ask(path, query, options) {
  const search = new URLSearchParams({ ...query, lang: language });
  return fetch(`api/${path}?${search}`, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
}

/** @param {Response} response */
function content(response) {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

/**
 * @param {number} seed
 * @returns {Promise<Row[]>}
 */
export async function fetchTop(seed) {
  return (await content(await ask("ranking", { seed }))).top;
}

/**
 * @param {number} seed
 * @param {number} id
 * @returns {Promise<Track>}
 */
export async function fetchGhost(seed, id) {
  return content(await ask("ghost", { seed, id }));
}

/**
 * A slow answer means that the server's clock missed the moment, which would count against an honest run.
 * @param {string} path
 * @param {Record<string, string>} query
 * @returns {Promise<string | undefined>} The ticket, if the server answered promptly.
 */
async function ticketCall(path, query) {
  const asked = performance.now();
  try {
    const { ticket } = await content(await ask(path, query, { method: "POST" }));
    return performance.now() - asked < PROMPT_MS ? ticket : undefined;
  } catch {
    return undefined;
  }
}

export function startTicket() {
  return ticketCall("ticket", {});
}

/**
 * Stops the server's clock, so that the time spent typing a name is no part of the run.
 * @param {Promise<string | undefined>} started
 */
export async function stopTicket(started) {
  const ticket = await started;
  return ticket && ticketCall("ticket/stop", { ticket });
}

/**
 * @param {object} run
 * @param {string} [ticket]
 * @returns {Promise<Answer>}
 */
export async function sendRun(run, ticket) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(run) };
  const response = await ask("ranking", ticket ? { ticket } : {}, options);
  // A server that was restarted no longer knows the ticket.
  return ticket && response.status === 409 ? sendRun(run) : response.json();
}
