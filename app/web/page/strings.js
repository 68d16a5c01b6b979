// The page's words, as [English, Japanese].

import { recall, remember } from "./memory.js";

const STRINGS = {
  title: ["Daily Run", "日替わりコース"],
  intro: [
    "Everyone runs the same course each day. Tap, click or press Space to jump.",
    "同じ日はみんな同じコースを走ります。タップ、クリック、またはスペースキーでジャンプ。",
  ],
  introAir: [" Press again in the air to jump higher.", "空中でもう一度押すと、さらに跳べます。"],
  play: ["Run", "スタート"],
  playAgain: ["Run again", "もう一度走る"],
  pause: ["Pause", "一時停止"],
  paused: ["Paused\nTap or press Space", "一時停止中\nタップかスペースキーで再開"],
  metres: ["{0} m", "{0} m"],
  stage: ["Stage {0} of {1}", "ステージ {0} / {1}"],
  crash: ["You crashed.", "ぶつかりました。"],
  fall: ["You fell in a hole.", "穴に落ちました。"],
  finish: ["You finished the course!", "完走しました！"],
  best: [" Your best: {0} m.", "自己ベストは {0} m です。"],
  newBest: [" That is your best on this course!", "このコースの自己ベストです！"],
  bestFlag: ["Your best", "自己ベスト"],
  name: ["Your name", "名前"],
  nameless: ["No name", "名前なし"],
  send: ["Send {0} m", "{0} m を送信"],
  sendFailed: [
    "The score did not reach the server. Try again.",
    "スコアがサーバーに届きませんでした。もう一度お試しください。",
  ],
  sent: ["Sent: {0}", "送信しました: {0}"],
  refused: ["The server did not take this score.", "このスコアは受け付けられませんでした。"],
  topTen: ["Top 10", "トップ 10"],
  noScores: ["No scores yet. Be the first!", "まだスコアがありません。一番乗りしましょう！"],
  race: ["Race", "対戦"],
  stopRacing: ["Stop", "解除"],
  racing: ["Racing {0}", "{0} と対戦中"],
  ghostFailed: ["That ghost could not be fetched.", "ゴーストを取得できませんでした。"],
  verified: ["✓ verified", "✓ 検証済み"],
  unverified: ["– unverified", "– 未検証"],
  // Everyone sees the board, and a slow phone is enough for this verdict.
  suspicious: ["? to review", "? 要確認"],
  saveRecording: ["Download recording", "記録をダウンロード"],
  saveTrace: ["Download trace", "トレースをダウンロード"],
  standIn: [
    "Stand-in rules: these numbers are Courselab's, not the game's own.",
    "仮ルールです。数値は Courselab のもので、実際のゲームのものではありません。",
  ],
  pastDay: [
    "This day is over. A score sent now is marked as late.",
    "この日はすでに終わっています。今から送るスコアには期限後の印が付きます。",
  ],
  futureDay: [
    "This day has not begun, so its board takes no scores yet.",
    "この日はまだ始まっていないため、スコアは登録できません。",
  ],
  badDate: [
    "“{0}” is not a date such as 2027-01-03, so this is today's course.",
    "「{0}」は 2027-01-03 のような日付ではないため、今日のコースを表示しています。",
  ],
  cannotLoad: ["The game could not be loaded: {0}", "ゲームを読み込めませんでした: {0}"],
  stopped: ["The game stopped: {0}", "ゲームが停止しました: {0}"],
  otherLanguage: ["日本語", "English"],
};

/** The stand-in's stages. Other rules are shown with the names that they give. */
const JAPANESE_STAGES = new Map(
  Object.entries({
    Schoolyard: "校庭",
    Riverbank: "河川敷",
    "Shopping Street": "商店街",
    Station: "駅前",
    Rooftops: "屋上",
    Harbour: "港",
    Beach: "砂浜",
    "Rice Fields": "田んぼ",
    "Bamboo Grove": "竹林",
    "Shrine Steps": "神社の石段",
    "Hot Springs": "温泉",
    Gorge: "渓谷",
    Snowfield: "雪原",
    Volcano: "火山",
    Desert: "砂漠",
    Ruins: "遺跡",
    "Night City": "夜の街",
    Storm: "嵐",
    Clouds: "雲の上",
    Stratosphere: "成層圏",
    Moon: "月",
    "Deep Space": "深宇宙",
  }),
);

/** @typedef {keyof typeof STRINGS} Key */

const asked = new URLSearchParams(location.search).get("lang") ?? recall("language") ?? navigator.language;
export let language = asked.startsWith("ja") ? "ja" : "en";

export function switchLanguage() {
  language = language === "ja" ? "en" : "ja";
  remember("language", language);
}

/**
 * @param {Key} key
 * @param {...(string | number)} values They fill the places {0} and {1}.
 */
export function text(key, ...values) {
  return STRINGS[key][language === "ja" ? 1 : 0].replace(/\{(\d)\}/g, (_, place) => values[place].toLocaleString("en"));
}

/** @param {string} [name] */
export function stageName(name = "") {
  return (language === "ja" && JAPANESE_STAGES.get(name)) || name;
}

/** @param {number} seed */
export function dayText(seed) {
  const date = Date.UTC(Math.floor(seed / 10000), (Math.floor(seed / 100) % 100) - 1, seed % 100);
  return new Date(date).toLocaleDateString(language === "ja" ? "ja" : "en-GB", { dateStyle: "full", timeZone: "UTC" });
}
