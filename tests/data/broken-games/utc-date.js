// The seed comes from the UTC date, so until 09:00 in Japan it is yesterday's.

import Game from "./healthy.js";

export default class extends Game {
  seed() {
    return Number(new Date(this.device.now).toISOString().slice(0, 10).replaceAll("-", ""));
  }
}
