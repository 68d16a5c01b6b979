// The daily seed and the generator.

/** @import { Rules } from "./rules.js" */

/**
 * The date in the rules' zone as the integer YYYYMMDD. The device's own zone plays no part.
 * @param {Rules} rules
 * @param {number} [time] Milliseconds since 1970.
 */
export function seedAt(rules, time = Date.now()) {
  const date = new Date(time + rules.seed.utcOffsetMinutes * 60000);
  return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/**
 * The seed of a date written 2027-01-03, 2027/1/3 or 20270103, or null when it is no day of the calendar.
 * @param {string} text
 */
export function parseSeed(text) {
  const plain = text.normalize("NFKC").trim();
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(plain) ?? /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(plain);
  if (!parts) return null;
  const [year, month, day] = parts.slice(1).map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? year * 10000 + month * 100 + day : null;
}

/**
 * @param {number} start
 * @returns {() => number} Each call gives the next value in [0, 1).
 */
export function mulberry32(start) {
  let s = start | 0;
  return () => {
    s = (s + 0x6d2b79f5) | 0;
    const t = Math.imul(s ^ (s >>> 15), s | 1);
    const u = (t + Math.imul(t ^ (t >>> 7), t | 61)) ^ t;
    return ((u ^ (u >>> 14)) >>> 0) / 4294967296;
  };
}

/**
 * A fresh generator for that day. Every attempt needs its own.
 * @param {Rules} rules
 * @param {number} seed
 */
export function dailyRandom(rules, seed) {
  return mulberry32(seed ^ Number(rules.seed.xor));
}
