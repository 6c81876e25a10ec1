// The static server of `npm start`.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { files, serve } from "../../../scripts/lib/server.js";

test("it outlasts a file that a build removes as it is sent", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "starwell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const send = files(folder);
  const server = await serve((request, response) => {
    send(request, response);
    rmSync(join(folder, "old.txt"), { force: true });
  });
  t.after(server.close);
  for (const name of ["old.txt", "new.txt"]) writeFileSync(join(folder, name), name);

  await assert.rejects(fetch(`${server.url}old.txt`));
  assert.equal(await (await fetch(`${server.url}new.txt`)).text(), "new.txt");
});
