// npm runs this to pack the project, or to install it from a git URL.
import { setUp } from "./set-up.js";

// pnpm runs it after every install, including the one that the set-up starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) setUp();
