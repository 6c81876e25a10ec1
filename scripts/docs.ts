// npm run docs: rewrites the generated tables of docs/api.md.

import { readFileSync, writeFileSync } from "node:fs";
import "./build.js";
import { API_PAGE, withCurrentTables } from "./lib/tables.js";

writeFileSync(API_PAGE, withCurrentTables(readFileSync(API_PAGE, "utf8")));
