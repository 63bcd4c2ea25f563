// How soon the buttons of a turn take taps.

import { holdBack } from "./kit.js";

// The bell is never held back. Confirm appears at time-up just where a late "Got it" or ring will land.
holdBack("ring", 0);
holdBack("confirm", 1200);
