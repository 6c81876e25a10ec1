// npm run bench [-- <rounds> --software --ratios]

// First, so that a mistyped flag is refused at once.
import "../www/bench/flags.js";
import "./build.js";
import { install } from "./install.mjs";

install("www/bench");
await import("../www/bench/report.js");
