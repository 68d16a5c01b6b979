// The generator has a * b | 0 for Math.imul.

import Game from "./healthy.js";

export default class extends Game {
  generator() {
    let s = this.seed() ^ 0x9e3779b9;
    return () => {
      s = (s + 0x6d2b79f5) | 0;
      const t = ((s ^ (s >>> 15)) * (s | 1)) | 0;
      const u = (t + (((t ^ (t >>> 7)) * (t | 61)) | 0)) ^ t;
      return ((u ^ (u >>> 14)) >>> 0) / 4294967296;
    };
  }
}
