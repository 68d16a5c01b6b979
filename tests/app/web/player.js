// Uses the page as a player does: by keys, taps and what is on the screen.

export class Player {
  constructor(page) {
    this.page = page;
  }

  /** `now` sets the calendar of the page. */
  static async open(browser, url, { now, touch = false } = {}) {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => {
      console.error(error);
      process.exitCode = 1;
    });
    await page.setViewport(touch ? { width: 360, height: 640, hasTouch: true } : { width: 720, height: 480 });
    await page.goto(url);
    const player = new Player(page);
    await player.waitFor("ready");
    await page.evaluate((fixed) => {
      if (fixed) Date.now = () => globalThis.calendar ?? fixed;
      // Downloads are caught before they reach the disk.
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => create((globalThis.lastBlob = blob));
      HTMLAnchorElement.prototype.click = () => {};
    }, now);
    return player;
  }

  waitFor(state) {
    return this.page.waitForSelector(`body[data-state="${state}"]`);
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  async click(selector) {
    await this.page.waitForSelector(selector, { visible: true });
    await this.page.locator(selector).click();
  }

  async start() {
    await this.click("#play");
    await this.waitFor("running");
  }

  /** Returns the verdict that the page shows. */
  async send(name) {
    await this.click("#name");
    await this.page.locator("#name").fill(name);
    await this.click("#submit");
    await this.page.waitForSelector("#result", { visible: true });
    await this.page.waitForSelector("#rows .mine");
    return this.page.$eval("#result", (result) => result.dataset.verdict);
  }

  async download(what) {
    await this.click(`#save-${what}`);
    return this.page.evaluate(() => globalThis.lastBlob.text());
  }
}
