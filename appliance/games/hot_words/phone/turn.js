// Once the bell is on the screen, it takes every tap.

import { holdBack } from "./kit.js";

holdBack("ring", 0);
