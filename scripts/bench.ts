// npm run bench [-- <rounds>]

import "./build.js";
import { install } from "./install.mjs";

install("www/bench");
await import("../www/bench/report.js");
