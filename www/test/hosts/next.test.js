import { test } from "node:test";
import { freeAddress, sh, start } from "./programs.js";
import { assertFollowsMouse, assertReadsWell, COMPONENT } from "./reader.js";
import { recipe } from "./recipes.js";
import { app } from "./site.js";

const [, component] = recipe("React and Next.js", "sh", "tsx");

const folder = app("next", {
  "next.config.js": 'export default { turbopack: { root: new URL("../..", import.meta.url).pathname } };',
  "tsconfig.json": '{ "compilerOptions": { "strict": true, "skipLibCheck": true, "moduleResolution": "bundler" } }',
  "app/NightSky.tsx": component,
  "app/layout.tsx": `
    export default function Layout({ children }: { children: React.ReactNode }) {
      return <html lang="en"><body>{children}</body></html>;
    }`,
  "app/page.tsx": `
    import { NightSky } from "./NightSky";
    export default function Page() {
      return <main><NightSky /><p>After the sky.</p></main>;
    }`,
});

async function next(t, command) {
  const { hostname, port, href } = await freeAddress();
  t.after(await start(`next ${command} --hostname ${hostname} --port ${port}`, folder, /Ready/));
  return href;
}

test("Next.js checks and builds the component, whose events work after hydration", async (t) => {
  sh("next build", folder);
  await assertReadsWell(await next(t, "start"), COMPONENT, { hasCaption: true });
});

test("in development, where React reports a mismatch, it hydrates in silence", async (t) => {
  const address = await next(t, "dev");
  // The first request waits for the compiler.
  await fetch(address);
  await assertFollowsMouse(address, COMPONENT, { hasCaption: true });
});
