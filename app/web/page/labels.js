// The words over the canvas and on the panel.

import { seedAt } from "../kit/random.js";
import { stageAt } from "../kit/rules.js";
import { element, show } from "./dom.js";
import { COUNT_MS } from "./session.js";
import { dayText, language, stageName, text } from "./strings.js";

/** @import { Session } from "./session.js" */
/** @import { Key } from "./strings.js" */

const BANNER_METRES = 22;

/**
 * What changes from frame to frame.
 * @param {Session} session
 * @param {number} time
 */
export function renderHud({ rules, attempt, state, resumesAt }, time) {
  const index = stageAt(rules, attempt.runner.x);
  const name = stageName(rules.stages[index].name);
  show("distance", text("metres", attempt.metres));
  show("stage", [text("stage", index + 1, rules.stages.length), name].filter(Boolean).join(" · "));
  if (state === "paused") {
    show(
      "banner",
      resumesAt === Infinity ? text("paused") : `${Math.min(Math.ceil((resumesAt - time) / COUNT_MS), 3)}`,
    );
  } else {
    show("banner", state === "running" && attempt.runner.x - rules.stages[index].from < BANNER_METRES ? name : "");
  }
}

/**
 * Distances to beat, marked on the course.
 * @param {Session} session
 */
export function flagsOf({ best, board }) {
  const rival = board.rows?.find(({ id }) => id === board.ghost?.id) ?? board.rows?.[0];
  return [
    ...(best > 0 ? [{ x: best, label: text("bestFlag") }] : []),
    ...(rival ? [{ x: rival.distance, label: rival.name || text("nameless") }] : []),
  ];
}

/** @param {Session} session */
function summaryOf({ rules, attempt, best }) {
  const { end } = attempt.runner;
  if (end === "open") return text("intro") + (rules.physics.airJumps > 0 ? text("introAir") : "");
  return text(end) + (attempt.metres > best ? text("newBest") : text("best", best));
}

/**
 * @param {Session} session
 * @param {string | null} date As the address gave it.
 * @param {number | null} fixedSeed What it was read as.
 */
function noticeOf({ rules }, date, fixedSeed) {
  if (date === null || fixedSeed === seedAt(rules)) return "";
  if (fixedSeed === null) return text("badDate", date.slice(0, 40));
  return text(fixedSeed < seedAt(rules) ? "pastDay" : "futureDay");
}

/**
 * @param {Session} session
 * @param {string | null} date
 * @param {number | null} fixedSeed
 */
export function renderPanel(session, date, fixedSeed) {
  const { rules, state, board } = session;
  document.documentElement.lang = language;
  document.title = `${text("title")} · Courselab`;
  document.body.dataset.state = state;
  for (const target of document.querySelectorAll("[data-text]")) {
    target.textContent = text(/** @type {Key} */ (target.getAttribute("data-text")));
  }
  for (const attribute of ["placeholder", "aria-label"]) element("name").setAttribute(attribute, text("name"));
  show("language", text("otherLanguage"));
  show("pause", text("pause"));
  show("day", dayText(session.seed));
  show("headline", state === "over" ? text("metres", session.attempt.metres) : text("title"));
  show("summary", summaryOf(session));
  show("notice", noticeOf(session, date, fixedSeed));
  show("play", text(state === "over" ? "playAgain" : "play"));
  show("submit", text("send", session.unsent?.attempt.metres ?? 0));
  show("rival", board.ghost ? text("racing", board.ghost.name || text("nameless")) : "");
  element("stand-in").hidden = !rules.exported?.standIn;
  board.render();
}
