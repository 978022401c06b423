// Every page works without scripts. These add swapping, resending, timing and a few comforts.
import { startClassroom } from "./classroom.js";
import { startClock } from "./clock.js";
import { startComforts } from "./comforts.js";
import { startPad } from "./pad.js";
import { startPresses } from "./presses.js";
import { startSwapping } from "./swap.js";

startClock();
startPad();
startComforts();
startClassroom();
startPresses();
startSwapping();
