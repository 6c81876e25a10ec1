// The pages of docs/remixing.md. slow/remix-pages has more cases, and slow/remix has the recipe that edits the Rust.

import { testRemixes } from "../support/remixes.js";

testRemixes("with a mouse", {});
