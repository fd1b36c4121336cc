// A page imports this before anything else, so that its own styles come later and win.
import "@fontsource/fraunces/latin-700.css";
import "@fontsource/fraunces/latin-600-italic.css";
import "@fontsource/libre-franklin/latin-500.css";
import "@fontsource/libre-franklin/latin-700.css";
import "./theme.css";
import "./base.css";
import "./surfaces.css";
import "./forms.css";
import { unlockSoundOnGesture } from "./sound.ts";
import { followTheme } from "./theme.ts";

followTheme();
unlockSoundOnGesture();
