import { test } from "node:test";
import { recipe } from "./recipes.js";
import { app } from "./site.js";
import { assertBuildsAndFollows, assertFaults, COMPILER_OPTIONS, PAGE } from "./vite.js";

const [component] = recipe("Svelte", "svelte");

const tag = (attributes) => `<script lang="ts">import "starwell/svelte";</script><star-well ${attributes}></star-well>`;

const MISTAKES = {
  "Preset.svelte": tag('preset="bouncy"'),
  "Number.svelte": tag('tangent-inertia="much"'),
  "Name.svelte": tag("raduis={3}"),
  "Event.svelte": tag("oncontact={(event: string) => event}"),
};

const folder = app("svelte", {
  "vite.config.js": 'import { svelte } from "@sveltejs/vite-plugin-svelte"; export default { plugins: [svelte()] };',
  "svelte.config.js": "export default {};",
  "tsconfig.json": JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ["*.svelte"] }),
  "index.html": PAGE,
  "main.js": 'import { mount } from "svelte"; import App from "./App.svelte"; mount(App, { target: document.body });',
  "App.svelte": component,
  "Fine.svelte": tag('class="sky" seed="7" radius={null} preset="galaxy" figure="Hello" secret width="300"'),
  ...MISTAKES,
});

test("the Svelte component runs", (t) => assertBuildsAndFollows(t, folder));

test("svelte-check passes it, and finds mistakes", () => {
  assertFaults("svelte-check --tsconfig tsconfig.json --output machine", folder, MISTAKES);
});
