// The linters that `npm test` cannot ask for.

import { test } from "node:test";
import { need, sh } from "./programs.js";

test("the PHP follows PSR-12", () => {
  need("phpcs");
  sh("phpcs --standard=PSR12 --extensions=php www/wordpress");
  // WordPress is set up by constants, in files that also run it.
  sh("phpcs --standard=PSR12 --extensions=php --exclude=PSR1.Files.SideEffects www/test/hosts/wordpress");
});

test("the workflow passes actionlint", () => {
  need("actionlint");
  sh("actionlint .github/workflows/ci.yml");
});

test("the shell scripts pass ShellCheck", () => {
  need("shellcheck");
  sh("shellcheck .ci/run .github/publish-release");
});
