// The npm package, as someone outside the checkout gets it. These tests need the npm registry.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { pack } from "../../../scripts/lib/package.js";
import { files, serve } from "../../../scripts/lib/server.js";
import { script } from "../../../scripts/lib/shell.js";
import { copySources } from "../support/checkout.js";
import {
  countPixels,
  eventually,
  groundOf,
  host,
  isLit,
  painted,
  seen,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const outside = mkdtempSync(join(tmpdir(), "starwell-"));
after(() => rmSync(outside, { recursive: true, force: true }));

const sh = (command, cwd, env) =>
  execSync(command, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });

/** A new project with these files, and these packages installed. */
function project(name, packages, contents, env) {
  const folder = join(outside, name);
  mkdirSync(folder);
  const all = { "package.json": '{ "type": "module" }', ...contents };
  for (const [file, text] of Object.entries(all)) writeFileSync(join(folder, file), text);
  sh(`npm install --prefer-offline --no-audit --no-fund ${packages}`, folder, env);
  return folder;
}

const SERVER = { "server.js": 'import * as starwell from "starwell"; console.log(Object.keys(starwell).join());' };
const EXPORTS = "Sky,StarWellElement,init\n";

const tarball = join(outside, "starwell.tgz");
writeFileSync(tarball, pack());
const TARBALL = `"${tarball}"`;

test("the tarball installs alone, with no Rust and no script, and plain Node imports it", () => {
  const env = { CARGO_HOME: outside, RUSTUP_HOME: outside, npm_config_strict_allow_scripts: "true" };
  const folder = project("node", TARBALL, SERVER, env);
  assert.equal(JSON.parse(readFileSync(join(folder, "node_modules/starwell/package.json"))).scripts, undefined);
  assert.equal(sh("node server.js", folder), EXPORTS);
  for (const framework of ["react", "vue", "svelte"]) {
    writeFileSync(join(folder, "server.js"), SERVER["server.js"].replace('"starwell"', `"starwell/${framework}"`));
    assert.equal(sh("node server.js", folder), EXPORTS);
  }
  assert.deepEqual(
    readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith(".")),
    ["starwell"],
  );
  assert.doesNotMatch(readFileSync(join(folder, "node_modules/starwell/dist/starwell.js"), "utf8"), /sourceMappingURL/);
});

test("unpacked, it installs as a folder and packs again", () => {
  const unpacked = join(project("unpacked", TARBALL, {}), "node_modules/starwell");
  assert.equal(sh("node server.js", project("folder", `"${unpacked}"`, SERVER)), EXPORTS);
  assert.match(sh("npm pack --dry-run --json", unpacked), /dist\/starwell\.mjs/);
});

test("publint finds no fault with it", () => {
  assert.match(sh(`npx publint run --strict ${TARBALL}`, "."), /All good/);
});

test("its types resolve for Node and for bundlers", () => {
  // The classic script is for a <script> tag, and exports nothing.
  assert.match(
    sh(`npx attw --profile esm-only --exclude-entrypoints starwell.js -- ${TARBALL}`, "."),
    /starwell\/react/,
  );
});

/** Checks one strict TypeScript file against the installed package. */
function assertTypes(file, packages, source) {
  const compilerOptions = { strict: true, module: "nodenext", lib: ["es2022", "dom"], jsx: "react-jsx", noEmit: true };
  const folder = project(file, packages, { "tsconfig.json": JSON.stringify({ compilerOptions }), [file]: source });
  const { stdout, status } = spawnSync(process.execPath, [resolve(script("typescript", "tsc"))], { cwd: folder });
  assert.deepEqual([String(stdout), status], ["", 0]);
}

test("its types know the tag, the options and the Sky", () => {
  assertTypes(
    "use.ts",
    TARBALL,
    `import { type OptionName, type PresetName, Sky, type StarWellElement } from "starwell";
    const element: StarWellElement = document.createElement("star-well");
    element.tangentInertia = element.snapshot().meteors[0].homeX;
    element.radius = null;
    element.preset = "galaxy elastic";
    element.preset = undefined;
    export const radius: number = new Sky(document.createElement("canvas"), 7).set("radius", 160);
    declare const sky: Sky;
    declare const anyText: string;
    sky.set(anyText, 1);
    sky.preset(anyText);
    // An editor offers a name only if it is still a member of the parameter's type.
    export const offered: [Extract<Parameters<Sky["set"]>[0], "radius">, Extract<Parameters<Sky["preset"]>[0], "sling">] =
      ["radius", "sling"];
    export const names: [OptionName, PresetName] = ["tangent-inertia", "galaxy"];
    // @ts-expect-error
    element.preset = "bouncy";`,
  );
});

test("its types know the tag in TSX", () => {
  assertTypes(
    "use.tsx",
    `${TARBALL} @types/react@19`,
    `import type { StarWellProps } from "starwell/react";
    const props: StarWellProps = { preset: "galaxy", milkyWay: 0 };
    export const fine = [
      <star-well {...props} key="a" className="sky" ref={(sky) => sky?.pause()} />,
      <star-well seed="7" radius="160px" tangent-inertia={0.9} starColor={null} figure={undefined} secret width={300} />,
      <star-well oncontact={(event) => event.type}><img slot="figure" alt="Logo" /></star-well>,
    ];
    export const wrong = [
      // @ts-expect-error
      <star-well preset="bouncy" />,
      // @ts-expect-error
      <star-well radius="wide" />,
      // @ts-expect-error
      <star-well raduis={3} />,
    ];`,
  );
});

test("it installs from a git URL, and builds itself", () => {
  const repository = copySources();
  sh("git init -q && git add -A && git -c user.name=test -c user.email=test@localhost commit -qm test", repository);

  const env = { CARGO_TARGET_DIR: resolve("target") };
  const folder = project("git", `git+${pathToFileURL(repository)}`, SERVER, env);
  assert.equal(sh("node server.js", folder), EXPORTS);
});

async function assertPaints(page) {
  const sky = page.locator("#threaded");
  await sky.scrollIntoViewIfNeeded();
  await seen(sky, (picture) => countPixels(picture, isLit) > 400 && groundOf(picture) === "5,8,20");
  return sky;
}

/** The worker's source is the text of one of the package's functions, which a bundler may have rewritten. */
async function assertPaintsInWorker(page) {
  const sky = await assertPaints(page);
  // Only a canvas that was handed to a worker refuses a context.
  await assert.rejects(sky.locator("canvas").evaluate((canvas) => canvas.getContext("2d")));
  assert.equal(page.workers().length, 1);
  assert.deepEqual(
    page.logs.filter((text) => text.includes("star-well")),
    [],
  );
}

function visitBundled(options) {
  const stdin = { contents: 'import "starwell";', resolveDir: "." };
  const [{ text }] = buildSync({ stdin, bundle: true, write: false, ...options }).outputFiles;
  return visit(host(`<script>${text}</script><star-well id="threaded" worker controls="hidden"></star-well>`));
}

test("minified by esbuild, a `worker` sky paints in its worker", async () => {
  await assertPaintsInWorker(await visitBundled({ minify: true }));
});

test("lowered to older syntax, which needs helpers that a worker lacks, a `worker` sky still paints", async () => {
  await assertPaints(await visitBundled({ target: "es2020" }));
});

test("the docs' first `Sky` builds with Vite 6, whose default target has no top-level `await`", async (t) => {
  const folder = project("vite-6", `${TARBALL} vite@6`, {
    "index.html": '<!doctype html><canvas></canvas><script type="module" src="/main.js"></script>',
    "main.js": snippets("docs/api.md").find(({ language }) => language === "js").code,
  });
  sh("npx vite build", folder);
  const site = await serve(files(join(folder, "dist")));
  t.after(site.close);
  const page = await visit(site.url);
  await eventually(() => page.logs.some((text) => /^[1-9]\d* meteors follow$/.test(text)));
});

test("the docs' React component and a `worker` sky run in a fresh Vite app, in dev and built under a sub-path", async (t) => {
  const folder = project("react", `${TARBALL} vite@8 react@19 react-dom@19`, {
    "index.html": '<!doctype html><div id="root"></div><script type="module" src="/main.jsx"></script>',
    "NightSky.tsx": snippets("docs/hosts.md").find(({ language }) => language === "tsx").code,
    "main.jsx": `
      import React from "react";
      import { createRoot } from "react-dom/client";
      import { NightSky } from "./NightSky.tsx";
      createRoot(document.getElementById("root")).render(
        <React.StrictMode>
          <NightSky />
          <star-well id="plain" oncontact={() => (document.title = "Company")} />
          <star-well id="threaded" worker controls="hidden" />
        </React.StrictMode>,
      );`,
  });
  const play = async (address) => {
    const page = await painted(await visit(address));
    assert.deepEqual(await page.evaluate(() => [sky.seed, sky.followers, sky.tangentInertia]), [7, 6, 0.9]);
    await page.mouse.move(400, 200);
    await until(page, someHeld);
    await page.getByText("You have company.").waitFor();
    await page.locator("#plain").hover();
    await page.waitForFunction(() => document.title === "Company");
    await assertPaintsInWorker(page);
    await page.close();
  };

  const vite = await import(pathToFileURL(join(folder, "node_modules/vite/dist/node/index.js")));
  const dev = await vite.createServer({ root: folder, logLevel: "warn", server: { host: "127.0.0.1" } });
  t.after(() => dev.close());
  await play((await dev.listen()).resolvedUrls.local[0]);

  sh("npx vite build --base /blog/ --outDir public_html/blog", folder);
  const site = await serve(files(join(folder, "public_html")));
  t.after(site.close);
  await play(`${site.url}blog/`);
});
