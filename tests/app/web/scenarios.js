// node scenarios.js SCENARIO BROWSER PLACE: plays one scenario and prints, as JSON, what the C++ tests check.

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hostFolder, launch } from "./browser.js";
import { Player } from "./player.js";

const scenarios = {
  async report(browser, module) {
    const page = await browser.newPage();
    await page.goto(`${await hostFolder(dirname(module))}page/style.css`);
    return JSON.parse(await page.evaluate(async () => (await import(`${location.origin}/site/agreement.js`)).report));
  },

  async submit(browser, url) {
    const player = await Player.open(browser, url);
    await player.page.waitForSelector("#empty", { visible: true });
    await player.page.keyboard.press("Space");
    await player.waitFor("running");
    await player.page.keyboard.press("Space");
    await sleep(200);
    await player.page.keyboard.press("ArrowUp");
    await player.waitFor("over");
    const verdict = await player.send("<img src=x>走者");
    assert.equal(await player.page.$("#rows img"), null);
    return {
      verdict,
      row: [await player.text("#rows .name"), await player.text("#rows .verdict")],
      recording: await player.download("recording"),
      trace: await player.download("trace"),
    };
  },

  async raceAndSwitchTabs(browser, url) {
    const otherTab = await browser.newPage();
    const player = await Player.open(browser, url, { touch: true });
    await player.page.waitForSelector("#empty", { visible: true });
    await player.start();
    await player.page.touchscreen.tap(200, 400);
    await player.waitFor("over");
    await player.send("first");

    await player.click("#rows button");
    await player.waitFor("running");
    const rival = await player.text("#rival");
    await otherTab.bringToFront();
    await sleep(1000);
    await player.page.bringToFront();
    await player.waitFor("paused");
    await player.page.touchscreen.tap(200, 400);
    await player.waitFor("over");
    return { rival, verdict: await player.send("second"), recording: await player.download("recording") };
  },

  async staticHostAtMidnight(browser, folder) {
    const site = await hostFolder(folder);
    const player = await Player.open(browser, site, { now: Date.parse("2027-01-03T14:59:59Z") });
    const recordings = [];
    for (let run = 0; run < 2; run++) {
      await player.start();
      await player.page.evaluate(() => (globalThis.calendar = Date.parse("2027-01-03T15:00:01Z")));
      await player.waitFor("over");
      recordings.push(JSON.parse(await player.download("recording")));
    }
    assert.ok(await player.page.$eval("#send", (form) => form.hidden));
    const dated = await Player.open(browser, `${site}?date=2026/10/25&lang=ja`);
    const day = await dated.text("#day");
    const misdated = await Player.open(browser, `${site}?date=2027-02-30&lang=en`);
    return { recordings, day, notice: await misdated.text("#notice") };
  },
};

const [scenario, browserName, place] = process.argv.slice(2);
const browser = await launch(browserName);
try {
  console.log(JSON.stringify(await scenarios[scenario](browser, place)));
} finally {
  await browser.close();
}
