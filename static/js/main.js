// Every page works without scripts. These add swapping, resending, timing and a few controls.
import { startClassroom } from "./classroom.js";
import { startClock } from "./clock.js";
import { startControls } from "./controls.js";
import { startLanguage } from "./language.js";
import { startPad } from "./pad.js";
import { startPresses } from "./presses.js";
import { startSounds } from "./sounds.js";
import { startSwapping } from "./swap.js";
import { startUnbroken } from "./unbroken.js";
import { startVoice } from "./voice.js";

startClock();
startPad();
startUnbroken();
startControls();
startVoice();
startClassroom();
startLanguage();
startPresses();
startSounds();
startSwapping();
