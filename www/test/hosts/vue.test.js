import { test } from "node:test";
import { recipe } from "./recipes.js";
import { app } from "./site.js";
import { assertBuildsAndFollows, assertFaults, COMPILER_OPTIONS, PAGE } from "./vite.js";

const [config, component] = recipe("Vue", "js", "vue");

const tag = (attributes) => `<script setup lang="ts"></script><template><star-well ${attributes} /></template>`;

const MISTAKES = {
  "Preset.vue": tag('preset="bouncy"'),
  "Number.vue": tag('tangent-inertia="much"'),
  "Name.vue": tag(':raduis="3"'),
  "Event.vue": tag('@contact="(event: string) => event"'),
};

const folder = app("vue", {
  "vite.config.js": config,
  "tsconfig.json": JSON.stringify({ compilerOptions: COMPILER_OPTIONS, vueCompilerOptions: { strictTemplates: true } }),
  "index.html": PAGE,
  "main.js": 'import { createApp } from "vue"; import App from "./App.vue"; createApp(App).mount("#app");',
  "App.vue": component,
  "Fine.vue": tag('class="sky" seed="7" :radius="null" preset="galaxy" figure="Hello" secret width="300"'),
  ...MISTAKES,
});

test("the Vue component runs", (t) => assertBuildsAndFollows(t, folder));

test("vue-tsc passes it, and finds mistakes", () => assertFaults("vue-tsc --noEmit", folder, MISTAKES));
