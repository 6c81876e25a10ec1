// The plugin in a real WordPress. An administrator uploads the zip, and an Author writes every post.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { eventually } from "../support/eventually.js";
import { PHONE, painted, SITE, someHeld, until, visit } from "../support/harness.js";
import { assertOptions, assertReadsWell, POST } from "./reader.js";
import { recipe } from "./recipes.js";
import { addSky, canvas, logIn, newPost, outsideRequests, paste, publish } from "./wordpress/editor.js";
import { startWordPress } from "./wordpress/server.js";

const [SHORTCODE, SECRET_SHORTCODE] = recipe("WordPress", "text", "text");
const PLAYGROUND = `${SITE}www/playground/index.html`;

/** Text that HTML, WordPress's filters and its shortcodes would each like to read as their own. */
const AWKWARD = `<b>I <3 "you"</b> &amp; 'co' -- [starwell] \\n 100% 星 🌙`;

const blog = await startWordPress();
after(blog.stop);
afterEach(() => {
  assert.deepEqual(blog.log().match(/.*(plugins\/starwell|starwell\/sky|Fatal).*/g), null, "PHP has no complaint");
  assert.deepEqual(outsideRequests.splice(0), []);
});

before(async () => {
  const page = await logIn(blog, "admin", "plugin-install.php?tab=upload");
  await page.locator("#pluginzip").setInputFiles("dist/release/starwell-wordpress.zip");
  await page.getByRole("button", { name: "Install Now" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await page.getByText("Plugin activated.").waitFor();
  await page.close();
});

/** What each sky in a page or frame was told, without what it needs or adds for itself. */
function given(frame) {
  return frame.locator("star-well").evaluateAll((skies) => {
    const isGiven = ({ name }) => !["style", "role", "aria-label", "tabindex"].includes(name);
    return skies.map((sky) => Object.fromEntries([...sky.attributes].filter(isGiven).map((a) => [a.name, a.value])));
  });
}

/** Publishes these lines as they are, from the code editor, and opens the post. */
async function publishCode(title, lines) {
  const page = await newPost(blog, title);
  await page.keyboard.press("ControlOrMeta+Shift+Alt+M");
  await page.getByRole("textbox", { name: "Type text or HTML" }).fill(lines.join("\n\n"));
  const address = await publish(page);
  // The choice of editor is saved with the user.
  await page.keyboard.press("ControlOrMeta+Shift+Alt+M");
  return painted(await visit(address));
}

test("blocks and shortcodes saved with c5e2b67 give the same skies, and the editor keeps them", async () => {
  const content = readFileSync("www/test/hosts/wordpress/released-post.txt", "utf8").trim();
  const id = blog.post(content);
  const colors = { "star-color": "#aaccff", "meteor-color": "#9DFF20", background: "#102030" };
  const blocks = [
    { followers: "6" },
    {},
    {},
    { preset: "elastic", radius: "160", seed: "42", ...colors, figure: 'Ada & I <3 "you"', secret: "" },
  ];
  const shortcodes = [
    { seed: "7", preset: "elastic", followers: "6", "tangent-inertia": "0.9" },
    { figure: "I <3 you", secret: "" },
  ];
  const post = await painted(await visit(`${blog.url}?p=${id}`, { reducedMotion: "reduce" }));
  assert.deepEqual(await given(post), [...blocks, ...shortcodes]);
  assert.equal(await post.locator(".alignwide > star-well[seed='42']").count(), 1);

  const page = await logIn(blog, "author", `post.php?action=edit&post=${id}`, { reducedMotion: "reduce" });
  assert.deepEqual(await given(await painted(await canvas(page))), blocks);
  assert.equal(
    await page.evaluate(() => wp.blocks.serialize(wp.data.select("core/block-editor").getBlocks())),
    content,
  );
});

test("an Author adds the block, tunes it in a live preview and publishes it, and stars follow the reader", async () => {
  const page = await newPost(blog, "A block");
  const preview = await addSky(page);
  assert.deepEqual(await given(preview), [{ followers: "6" }]);

  await page.getByLabel("Preset").selectOption("elastic");
  await page.getByLabel("Seed", { exact: true }).fill("seven");
  await page.getByText("“seven” is not a number from 0 to 4294967295.").waitFor();
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.getByRole("button", { name: "Meteors" }).click();
  await page.getByLabel(/^(Color: )?Primary$/).click();
  await page.keyboard.press("Escape");
  const options = { ...POST, meteorColor: "#9DFF20" };
  await assertOptions(preview, options);

  await preview.locator("star-well").click();
  await until(preview, someHeld);
  await page.keyboard.press("Enter");
  await page.keyboard.type("After the sky.");
  await assertReadsWell(await publish(page), options);
});

test("a link that is pasted on the block gives exactly its sky, and a bad one loses nothing", async () => {
  const page = await newPost(blog, "A link");
  const preview = await addSky(page);
  const options = { seed: "42", radius: "160", "star-color": "#aaccff", figure: "Ada & co", secret: "" };

  await preview.locator("star-well").click();
  await paste(page, `${PLAYGROUND}?${new URLSearchParams({ ...options, utm_source: "mail", onclick: "go()" })}`);
  await preview.locator("star-well[seed]").waitFor();
  assert.deepEqual(await given(preview), [options]);

  await paste(page, PLAYGROUND);
  await preview.locator("[data-block]").getByText("That is not a link to a sky").waitFor();
  assert.deepEqual(await given(preview), [options]);
  assert.deepEqual(await given(await visit(await publish(page))), [options]);
});

test("the sidebar takes a link too, names its bad values, and Undo and Backspace work", async () => {
  const page = await newPost(blog, "A field");
  const preview = await addSky(page);
  await page.getByLabel("Playground link").click();
  await paste(page, `${PLAYGROUND}?seed=3&radius=wide`);
  await preview.locator("[data-block]").getByText("radius: “wide” is not a number from 0 to 2000.").waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  await preview.locator("star-well[followers]:not([seed])").waitFor();

  await page.getByRole("button", { name: "Remove these options" }).click();
  assert.deepEqual(await given(preview), [{}]);
  await preview.locator("star-well").click();
  await page.keyboard.press("Backspace");
  await preview.locator("star-well").waitFor({ state: "detached" });
});

test("a figure stays text in the preview, in the post and in the editor again", async () => {
  const page = await newPost(blog, "A figure");
  const preview = await addSky(page);
  await page.getByLabel("Figure", { exact: true }).fill("x".repeat(81));
  await page.getByText("is over 80 characters.").waitFor();
  await page.getByLabel("Figure", { exact: true }).fill(AWKWARD);
  await page.getByLabel("Secret").check();
  const options = { followers: "6", figure: AWKWARD, secret: "" };
  assert.deepEqual(await given(preview), [options]);

  const post = await painted(await visit(await publish(page)));
  assert.deepEqual(await given(post), [options]);
  await assertOptions(post, { figure: AWKWARD, secret: true });

  await page.reload();
  assert.deepEqual(await given(await painted(await canvas(page))), [options]);
});

test("the block can be added on a phone", async () => {
  const page = await newPost(blog, "On a phone", PHONE);
  await addSky(page);
  assert.deepEqual(await given(await painted(await visit(await publish(page)))), [{ followers: "6" }]);
});

test("the preview is live in the site editor, which keeps its blocks in a frame", async () => {
  const page = await logIn(
    blog,
    "admin",
    "site-editor.php?postType=wp_template&postId=twentytwentythree//404&canvas=edit",
  );
  const blocks = await canvas(page);
  await page.getByRole("button", { name: /block inserter/i }).click();
  await page.getByRole("searchbox").fill("Night sky");
  await page.getByRole("option", { name: "Night sky" }).click();
  await painted(blocks);
  await blocks.locator("star-well").hover();
  await until(blocks, someHeld);
});

test("the docs' shortcodes work as they are typed", async () => {
  const page = await newPost(blog, "Shortcodes");
  await page.keyboard.type(`${SHORTCODE}After the sky.\n${SECRET_SHORTCODE}`);
  const address = await publish(page);
  await assertReadsWell(address, POST);
  const post = await visit(address);
  assert.deepEqual((await given(post))[1], { figure: "Hello", secret: "" });
  assert.equal(await post.locator("script[src*='starwell.js']").count(), 1);
});

test("other attributes are dropped, and no value leaves its own", async () => {
  const post = await publishCode("By hand", [
    "[starwell]",
    `[starwell Star_Color="red" onclick="go()" style="position:fixed" id="mine" secret="false"]`,
    `[starwell figure='"Hi" &lt;3 & co' seed='7" title="x']`,
    '<!-- wp:starwell/sky {"options":{"seed":7,"onclick":"go()","radius":[1],"secret":false}} /-->',
    '<!-- wp:starwell/sky {"options":{}} /-->',
  ]);
  assert.deepEqual(await given(post), [
    {},
    { "star-color": "red" },
    { figure: '"Hi" <3 & co', seed: '7" title="x' },
    { seed: "7" },
    {},
  ]);
  assert.equal(await post.locator("star-well[style*=fixed]").count(), 0);
  await eventually(() => post.logs.some((text) => text.includes("seed")));
});

test("a page with no sky loads nothing of the plugin's", async () => {
  const page = await visit(`${blog.url}?p=1`);
  await page.getByRole("heading", { name: "Hello world!", exact: true }).waitFor();
  assert.doesNotMatch(await page.content(), /starwell/);
});
