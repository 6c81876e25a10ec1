// npm run test:hosts [-- <host>…]: every host, or only those named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { install } from "./install.mjs";
import { findChromium } from "./lib/chromium.js";
import { run } from "./lib/shell.js";

const FOLDER = "www/test/hosts";
const HOSTS = readdirSync(FOLDER).flatMap((file) => file.match(/^(.+)\.test\.js$/)?.[1] ?? []);

const names = process.argv.length > 3 ? process.argv.slice(3) : HOSTS;
const unknown = names.find((name) => !HOSTS.includes(name));
if (unknown) throw new Error(`No host is named ${unknown}. The hosts: ${HOSTS.join(", ")}`);

findChromium();
install(FOLDER);
// The hosts get the files that a user would download.
run(process.execPath, ["scripts/run.mjs", "release"]);

const tests = names.map((name) => join(FOLDER, `${name}.test.js`));
run(process.execPath, ["--import=tsx", "--test", "--test-concurrency=1", "--test-reporter=spec", ...tests]);
