// A WordPress of the tests' own, from Debian's files, with a database that listens on no port.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { freeAddress, need, sh, start } from "../programs.js";

const FILES = process.env.WORDPRESS ?? "/usr/share/wordpress";
const HERE = "www/test/hosts/wordpress";
const SCRIPTS = ["wp-config", "install", "activate", "post", "shortcode", "filter", "measure"];

function startDatabase(folder) {
  const options = `--no-defaults --datadir="${folder}/database" --user=${userInfo().username}`;
  sh(`mariadb-install-db ${options} --auth-root-authentication-method=normal`);
  return start(`mariadbd ${options} --socket="${folder}/database.sock" --skip-networking`, folder, /ready for conn/);
}

export async function startWordPress() {
  need("php", "mariadbd");
  assert.ok(existsSync(FILES), "WordPress is missing. .ci/run installs it on Debian, or set WORDPRESS to its folder.");

  const folder = mkdtempSync(join(tmpdir(), "starwell-"));
  const root = join(folder, "blog");
  // Some of Debian's files are links.
  sh(`cp -RL "${FILES}" "${root}"`);
  mkdirSync(join(root, "wp-content/mu-plugins"));
  cpSync(`${HERE}/offline.php`, join(root, "wp-content/mu-plugins/offline.php"));
  for (const script of SCRIPTS) cpSync(`${HERE}/${script}.php`, `${root}/${script}.php`);

  const stopDatabase = await startDatabase(folder);
  const { host, origin, href } = await freeAddress();
  sh(`php install.php ${origin}`, root);
  const stopPhp = await start(`PHP_CLI_SERVER_WORKERS=4 php -d opcache.enable_cli=1 -S ${host}`, root, /started/);

  const log = join(folder, "debug.log");
  const php = (args, input) => execFileSync("php", args, { cwd: root, input, encoding: "utf8", maxBuffer: Infinity });
  const insert = (fields, ...user) => php(["post.php", ...user], JSON.stringify(fields));
  return {
    url: href,
    /** Installs the built plugin with no browser. */
    addPlugin() {
      cpSync("dist/wordpress", join(root, "wp-content/plugins/starwell"), { recursive: true });
      php(["activate.php"]);
    },
    /** Deactivates the plugin until `use` is done. */
    async withoutPlugin(use) {
      php(["activate.php", "off"]);
      await use().finally(() => php(["activate.php"]));
    },
    /** Publishes a post with these fields and no editor, as this user or else unfiltered, and returns its id. */
    insert,
    /** The same for a post's content. */
    post: (content, ...user) => insert({ post_content: content }, ...user),
    /** What do_shortcode() makes of a text outside any post. */
    shortcode: (input) => php(["shortcode.php"], input),
    /** What saving and showing make of each of these contents. */
    filter: (contents) => JSON.parse(php(["filter.php"], JSON.stringify(contents))),
    /** The plugin's time and memory for one content, with these settings of PHP's. */
    measure: (input, settings) => JSON.parse(php([...settings.map((each) => `-d${each}`), "measure.php"], input)),
    /** PHP's notices, warnings and errors so far. */
    log: () => (existsSync(log) ? readFileSync(log, "utf8") : ""),
    async stop() {
      await Promise.all([stopPhp(), stopDatabase()]);
      rmSync(folder, { recursive: true });
    },
  };
}
