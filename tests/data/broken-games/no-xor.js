// The XOR is left out.

import { mulberry32 } from "../../../app/web/kit/random.js";
import Game from "./healthy.js";

export default class extends Game {
  generator() {
    return mulberry32(this.seed());
  }
}
