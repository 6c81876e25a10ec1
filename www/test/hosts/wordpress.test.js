// The plugin in a real WordPress. An administrator uploads the zip, and an Author writes the posts.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { JSDOM } from "jsdom";
import { seal } from "../../shared/sealed.js";
import { eventually } from "../support/eventually.js";
import {
  assertNear,
  countPixels,
  embed,
  groundOf,
  host,
  isLit,
  PHONE,
  painted,
  SITE,
  screen,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import { assertOptions, assertReadsWell, POST } from "./reader.js";
import { recipe } from "./recipes.js";
import { addSky, canvas, logIn, newPost, outsideRequests, paste, publish, STILL } from "./wordpress/editor.js";
import { startWordPress } from "./wordpress/server.js";
import { EDITORS, paragraph, shortcodeBlock, typist } from "./wordpress/typing.js";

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

const block = (options) => `<!-- wp:starwell/sky ${JSON.stringify({ options })} /-->`;

/** Publishes these lines with no editor, as `blog.post` does, and returns the post's address. */
const postOf = (lines, ...user) => `${blog.url}?p=${blog.post(lines.join("\n\n"), ...user)}`;

/** What a server sends, with no script run. */
const fetched = async (address, options) => new JSDOM(await (await fetch(address)).text(), options).window.document;

const skiesIn = (content) => [...content.querySelectorAll("star-well")];
const attributesOf = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

/** Waits until the first sky of a page or frame was told just this. */
async function shows(frame, options) {
  await eventually(async () => isDeepStrictEqual((await given(frame))[0], options)).catch(() => {});
  assert.deepEqual(await given(frame), [options]);
}

test("blocks and shortcodes that earlier releases stored give their skies, and the editor keeps them", async () => {
  const content = readFileSync("www/test/hosts/wordpress/released-post.txt", "utf8").trim();
  const id = blog.post(content);
  const colors = { "star-color": "#aaccff", "meteor-color": "#9DFF20", background: "#102030" };
  const blocks = [
    {},
    {},
    {},
    { radius: "160", followers: "6" },
    { preset: "galaxy", spring: "0.1", inertia: "0.9", followers: "6", figure: "A\nB" },
    { preset: "elastic", radius: "160", seed: "42", ...colors, figure: 'Ada & I <3 "you"', secret: "" },
  ];
  const shortcodes = [
    { seed: "7", preset: "elastic", followers: "6", "tangent-inertia": "0.9" },
    { figure: "I <3 you", secret: "" },
  ];
  const post = await painted(await visit(`${blog.url}?p=${id}`, STILL));
  assert.deepEqual(await given(post), [...blocks, ...shortcodes]);
  const followers = await post
    .locator(".wp-block-starwell-sky > star-well")
    .evaluateAll((skies) => skies.map((sky) => sky.followers));
  assert.deepEqual(followers, [6, 6, 6, 6, 6, 0]);
  assert.equal(await post.locator(".alignwide > star-well[seed='42']").count(), 1);

  const page = await logIn(blog, "author", `post.php?action=edit&post=${id}`);
  assert.deepEqual(await given(await painted(await canvas(page))), blocks);
  const saved = await page.evaluate(() => wp.blocks.serialize(wp.data.select("core/block-editor").getBlocks()));
  // Newer versions of WordPress turn {} into [] before the editor gets it.
  assert.equal(saved.replace(":{}", ":[]"), content.replace(":{}", ":[]"));
});

test("an Author adds the block, tunes it in a live preview and publishes it, and stars follow the reader", async () => {
  const page = await newPost(blog, "A block");
  const preview = await addSky(page);
  assert.deepEqual(await given(preview), [{}]);

  await page.getByLabel("The weight of the well").selectOption("elastic");
  await page.getByLabel("Seed", { exact: true }).fill("seven");
  await page.getByText("“seven” is not a number from 0 to 4294967295.").waitFor();
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.getByRole("button", { name: "Meteors" }).click();
  await page.getByLabel(/^(Color: )?Primary$/).click();
  await page.keyboard.press("Escape");
  const options = { ...POST, meteorColor: "#9DFF20" };
  await assertOptions(preview, options);

  await preview.evaluate(() => sky.play());
  await preview.locator("star-well").click();
  await until(preview, someHeld);
  await preview.evaluate(() => sky.pause());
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
  await paste(page, `${SITE}index.html?seed=1&sealed=_w`);
  await preview.locator("[data-block]").getByText("The secret in that link is damaged").waitFor();
  assert.deepEqual(await given(preview), [options]);

  await paste(page, `${SITE}index.html?sealed=${seal(AWKWARD)}`);
  const sealed = { figure: AWKWARD, secret: "" };
  await shows(preview, sealed);
  await page.keyboard.press("ControlOrMeta+Z");
  await shows(preview, options);
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await shows(preview, sealed);
  assert.deepEqual(await given(await visit(await publish(page), STILL)), [sealed]);
});

test("each change in the sidebar is one step of Undo, Reset all clears every colour, and Backspace works", async () => {
  const page = await newPost(blog, "The sidebar");
  const preview = await addSky(page);
  const steps = [{}];
  const step = (options) => shows(preview, steps[steps.push(options) - 1]);
  const stepWith = (some) => step({ ...steps.at(-1), ...some });
  const choose = async (option, color) => {
    await page.getByRole("button", { name: option, exact: true }).click();
    await page.getByLabel(new RegExp(`^(Color: )?${color}$`)).click();
    await page.keyboard.press("Escape");
  };

  await page.getByLabel("Figure", { exact: true }).pressSequentially("Ada");
  await stepWith({ figure: "Ada" });
  for (const [option, name, color, value] of [
    ["Meteors", "meteor-color", "Primary", "#9DFF20"],
    ["Meteors", "meteor-color", "Tertiary", "#F6F6F6"],
    ["Stars", "star-color", "Primary", "#9DFF20"],
    ["Night", "background", "Secondary", "#345C00"],
  ]) {
    await choose(option, color);
    await stepWith({ [name]: value });
  }
  await page.getByRole("button", { name: "Colours options" }).click();
  await page.getByRole("menuitem", { name: "Reset all" }).click();
  await step({ figure: "Ada" });
  await page.keyboard.press("Escape");

  await page.getByLabel("Playground link").click();
  await paste(page, `${PLAYGROUND}?seed=3&radius=wide`);
  await preview.locator("[data-block]").getByText("radius: “wide” is not a number from 0 to 2000.").waitFor();
  await step({ seed: "3", radius: "wide" });
  await page.getByRole("button", { name: "Remove these options" }).click();
  await shows(preview, { seed: "3" });

  for (const options of steps.reverse()) {
    await page.getByRole("button", { name: "Undo" }).click();
    await shows(preview, options);
  }
  await preview.locator("star-well").click();
  await page.keyboard.press("Backspace");
  await preview.locator("star-well").waitFor({ state: "detached" });
});

test("a figure stays text in the preview, in the post and in the editor again", async () => {
  const page = await newPost(blog, "A figure");
  const preview = await addSky(page);
  await page.getByText("They take the colour of the meteors.").waitFor();
  await page.getByLabel("Figure", { exact: true }).fill("x".repeat(81));
  await page.getByText("is over 80 characters.").waitFor();
  await page.getByLabel("Figure", { exact: true }).fill(AWKWARD);
  await page.getByLabel("Secret").check();
  const options = { figure: AWKWARD, secret: "" };
  assert.deepEqual(await given(preview), [options]);

  const post = await painted(await visit(await publish(page), STILL));
  assert.deepEqual(await given(post), [options]);
  await assertOptions(post, { figure: AWKWARD, secret: true });

  await page.reload();
  assert.deepEqual(await given(await painted(await canvas(page))), [options]);
});

test("Enter or a link makes a line break, which the preview, the post, its feed and the editor again all keep", async () => {
  const page = await newPost(blog, "Two lines");
  const preview = await addSky(page);

  await preview.locator("star-well").click();
  await paste(page, `${SITE}index.html?figure=A%0D%0AB`);
  await shows(preview, { figure: "A\nB" });
  await paste(page, `${SITE}index.html?sealed=${seal("C\nD")}`);
  await shows(preview, { figure: "C\nD", secret: "" });

  await page.getByLabel("Secret").uncheck();
  await page.getByLabel("Figure", { exact: true }).fill("Happy <br>");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Sam");
  const options = { figure: "Happy <br>\nSam" };
  await shows(preview, options);

  const address = await publish(page);
  await shows(await painted(await visit(address, STILL)), options);
  assert.equal((await fetched(address)).querySelector("star-well span span").innerHTML, "Happy &lt;br&gt;<br>Sam");
  assert.ok((await (await fetch(`${blog.url}?feed=rss2`)).text()).includes("Happy &lt;br&gt;<br>Sam"));
  await page.reload();
  await shows(await painted(await canvas(page)), options);
});

test("the sky and the weight are two names of one preset, and each keeps the other", async () => {
  const id = blog.post(block({ preset: "galaxy", spring: "0.1", inertia: "0.9", twinkle: "2" }), "author");
  const page = await logIn(blog, "author", `post.php?action=edit&post=${id}`);
  const preview = await painted(await canvas(page));
  await preview.locator("star-well").click();
  const [sky, weight] = ["The sky", "The weight of the well"].map((label) => page.getByLabel(label, { exact: true }));
  async function assertChosen(choices, options) {
    await shows(preview, { twinkle: "2", ...options });
    assert.deepEqual([await sky.inputValue(), await weight.inputValue()], choices);
  }

  await assertChosen(["galaxy", "company"], { preset: "galaxy", spring: "0.1", inertia: "0.9" });
  await page.getByText("twinkle 2, spring 0.1, inertia 0.9 Remove these options", { exact: true }).waitFor();
  await weight.selectOption("treacle");
  await assertChosen(["galaxy", "treacle"], { preset: "galaxy treacle" });
  await assertOptions(preview, { stars: 100_000, spring: 0.02 });
  await sky.selectOption("night");
  await assertChosen(["night", "treacle"], { preset: "treacle" });
  await weight.selectOption("company");
  await assertChosen(["night", "company"], {});
});

test("a pasted shortcode becomes the block", async () => {
  const page = await newPost(blog, "A pasted shortcode");
  await paste(page, `[starwell preset="treacle elastic" figure="I <3 “you” & Sam's \\o/" secret]`);
  const options = { preset: "treacle elastic", figure: "I <3 “you” & Sam's \\o/", secret: "" };
  await shows(await painted(await canvas(page)), options);
  assert.deepEqual(await given(await visit(await publish(page), STILL)), [options]);
});

test("Convert to blocks makes each shortcode the block with the same sky, and keeps a mistyped one as it is", async () => {
  const seeded = Array.from({ length: 60 }, (_, seed) => typist(seed).wellFormed().text.replace("Zelda", "Ada"));
  const readable = [
    '[starwell figure="5\'11"" secret="false"][/starwell]',
    '[star-well figure="Sam" secret]',
    `[starwell sealed="${seal(AWKWARD)}" Star_Colour=red]`,
    `[starwell sealed="aGk" figure='R&copy "a" \\\\ &amp;lt;']`,
    // WordPress offers the block no other spelling of the name, and nothing past a first bracket.
    ...seeded.filter((text) => /^\[starwell[^\]]*\]$/.test(text)),
  ];
  const mistyped = ['[starwell figure="Sam" secrt]', '[starwell figure="Sam]', '[starwell sealed="_w"]'];
  const id = blog.post([...readable, ...mistyped].join("\n\n"), "admin");
  const sent = async () => skiesIn(await fetched(`${blog.url}?p=${id}`)).map(attributesOf);
  const before = await sent();
  assert.equal(before.length, readable.length + mistyped.length);

  const page = await logIn(blog, "admin", `post.php?action=edit&post=${id}`);
  await (await canvas(page)).locator("[data-type='core/freeform']").click();
  await page.getByRole("button", { name: "Convert to blocks" }).first().click();
  const names = await page.evaluate(async () => {
    await wp.data.dispatch("core/editor").savePost();
    return wp.data
      .select("core/block-editor")
      .getBlocks()
      .map(({ name }) => name);
  });
  assert.deepEqual(names, [...readable.map(() => "starwell/sky"), ...mistyped.map(() => "core/shortcode")]);
  assert.deepEqual(await sent(), before);
});

test("the block can be added on a phone", async () => {
  const page = await newPost(blog, "On a phone", PHONE);
  await addSky(page);
  assert.deepEqual(await given(await painted(await visit(await publish(page), STILL))), [{}]);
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
  await blocks.evaluate(() => sky.play());
  await blocks.locator("star-well").hover();
  await until(blocks, someHeld);
});

test("the docs' shortcodes work as they are typed", async () => {
  const page = await newPost(blog, "Shortcodes");
  await page.keyboard.type(`${SHORTCODE}After the sky.\n${SECRET_SHORTCODE}`);
  const address = await publish(page);
  await assertReadsWell(address, POST);
  const post = await visit(address, STILL);
  assert.deepEqual((await given(post))[1], { figure: "Hello", secret: "" });
  assert.equal(await post.locator("script[src*='starwell.js']").count(), 1);
});

test("a name may be spelled as for the element, other attributes are dropped, and no value leaves its own", async () => {
  const address = postOf(
    [
      "[starwell]",
      `[starwell Star_Color="red" onclick="go()" style="position:fixed" id="mine" secret="false"]`,
      `[starwell figure='"Hi" &lt;3 & co' seed='7" title="x']`,
      '<!-- wp:starwell/sky {"options":{"seed":7,"onclick":"go()","radius":[1],"secret":false}} /-->',
      '<!-- wp:starwell/sky {"options":{}} /-->',
      `[starwell starColor=red meteor-colour=blue tangent-inertia=0.5 tangentInertia=0.1]`,
      `[starwell background="red; position: fixed"]`,
    ],
    "author",
  );
  const post = await painted(await visit(address, STILL));
  assert.deepEqual(await given(post), [
    {},
    { "star-color": "red" },
    { figure: '"Hi" <3 & co', seed: '7" title="x' },
    { seed: "7" },
    {},
    { "star-color": "red", "meteor-color": "blue", "tangent-inertia": "0.5" },
    { background: "red; position: fixed" },
  ]);
  assert.equal(await post.locator("star-well[style*=fixed], star-well [style*=fixed]").count(), 0);
  await eventually(() => post.logs.some((text) => text.includes("seed")));
});

test("a shortcode's secret keeps its words, and no page, feed or excerpt shows them", async () => {
  const figures = ["I <3 Zelda", "a <Zelda> b", "[Zelda] > Zelda", "<Zelda"];
  const shortcodes = figures.map((figure) => `[starwell figure="${figure}" secret]`);
  const inBlocks = [...shortcodes.map(shortcodeBlock), block({ figure: "Zelda", secret: "" })];
  // With no user, it is a post that an earlier version of the plugin let through.
  for (const user of [["author"], ["admin"], []]) {
    for (const [lines, expected] of [
      [inBlocks, [...figures, "Zelda"]],
      [shortcodes, figures],
    ]) {
      const post = await fetched(postOf([...lines, "<p>It's <b>after</b>.</p>"], ...user));
      const secrets = [...post.querySelectorAll("star-well[secret]")];
      assert.deepEqual(
        secrets.map((sky) => sky.getAttribute("figure")),
        expected,
      );
      assert.equal(post.querySelector(".entry-content").textContent.trim(), "It’s after.");
      assert.equal(post.querySelector(".entry-content b").textContent, "after");
    }
  }
  for (const path of ["", "?feed=rss2", "?feed=atom"]) {
    const text = await (await fetch(blog.url + path)).text();
    assert.match(text, /s after\./, path);
    assert.deepEqual(text.match(/.{0,40}Zelda.{0,40}/g), null);
  }
});

/** Publishes the shortcodes in each of those ways, by each kind of user. `check` gets the post's content. */
async function forEachWayToPost(shortcodes, check) {
  for (const [editor, write] of Object.entries(EDITORS)) {
    for (const user of [["author"], ["admin"], []]) {
      const lines = [...shortcodes.map(write), write("The end.")];
      const post = await fetched(postOf(lines, ...user));
      check(post.querySelector(".entry-content"), `${editor}, ${user[0] ?? "unfiltered"}`);
    }
  }
}

async function assertNotListed(word) {
  for (const path of ["", "?feed=rss2", "?feed=atom"]) {
    const text = await (await fetch(blog.url + path)).text();
    assert.match(text, /The end\./, path);
    assert.ok(!text.includes(word), path);
  }
}

test("curly quotes, no-break spaces and line breaks give the same sky as clean text", async () => {
  const clean = '[starwell seed="7" figure="Mum’s <3 day :]" secret]';
  const typed = [
    "[starwell seed=“7” figure=“Mum’s <3 day :]” secret]",
    "[starwell seed=”7″ figure=”Mum’s <3 day :]” secret]",
    "[starwell seed=‘7’ figure=‘Mum’s <3 day :]’ secret]",
    "[starwell seed=„7“ figure=«Mum’s <3 day :]» secret]",
    '[starwell seed=“7" figure="Mum’s <3 day :]” secret]',
    "[starwell seed=&#8221;7&#8243; figure=&ldquo;Mum’s <3 day :]&rdquo; secret]",
    '[starwell seed=7 figure="Mum’s <3 day :]" secret\u00a0]',
    clean.replaceAll(" ", "\u00a0"),
    clean.replaceAll(" ", "\n"),
    "[starwell\nseed = 7\nfigure = “Mum’s <3 day :]”\u00a0\nsecret\n]",
    clean.replace("starwell", "Starwell"),
    clean.replace("starwell", " starwell"),
  ];
  await forEachWayToPost([clean, ...typed], (content, way) => {
    const [expected, ...skies] = skiesIn(content);
    assert.equal(expected.getAttribute("figure"), "Mum’s <3 day :]", way);
    assert.ok(expected.hasAttribute("secret"), way);
    assert.equal(skies.length, typed.length, way);
    for (const [index, sky] of skies.entries()) {
      assert.equal(sky.outerHTML, expected.outerHTML, `${typed[index]} in ${way}`);
    }
    assert.equal(content.textContent.trim(), "The end.", way);
  });
  await assertNotListed("Mum");
});

test("what prints a saved shortcode as text cannot print its secret", async () => {
  const shortcode = '[starwell figure="Marry Hilda" secret]';
  const pattern = blog.insert({ post_type: "wp_block", post_content: paragraph(shortcode) }, "admin");
  const content = [
    paragraph(shortcode),
    `<figure><figcaption>${shortcode}</figcaption></figure>`,
    `<!-- wp:block {"ref":${pattern}} /-->`,
  ];
  const id = blog.insert({ post_content: content.join("\n\n"), post_excerpt: shortcode }, "author");
  const latest = '<!-- wp:latest-posts {"displayPostContent":true,"displayPostContentRadio":"full_post"} /-->';
  const list = blog.insert({ post_type: "page", post_content: latest }, "admin");

  async function assertSealed() {
    for (const path of ["", `?p=${id}`, `?page_id=${list}`, "?feed=rss2"]) {
      const page = await fetched(blog.url + path);
      assert.match(page.documentElement.outerHTML, new RegExp(`${seal("Marry Hilda")}|figure="Marry Hilda"`), path);
      assert.doesNotMatch(page.documentElement.textContent, /Hilda/, path);
    }
  }
  await assertSealed();
  await blog.withoutPlugin(assertSealed);
});

test("saving a block widget or a text widget seals its secret", async () => {
  const page = await logIn(blog, "admin", "post-new.php");
  const shortcode = '[starwell figure="I <3 Hilda" secret]';
  for (const [kind, raw] of [
    ["block", { content: shortcodeBlock(shortcode) }],
    ["text", { title: "A title", text: shortcode, filter: true, visual: true }],
  ]) {
    const data = { id_base: kind, sidebar: "wp_inactive_widgets", instance: { raw } };
    const saved = await page.evaluate(async (data) => {
      const { id } = await wp.apiFetch({ path: "/wp/v2/widgets", method: "POST", data });
      return (await wp.apiFetch({ path: `/wp/v2/widgets/${id}?context=edit` })).instance.raw;
    }, data);
    const field = kind === "block" ? "content" : "text";
    const sealed = raw[field].replace('figure="I <3 Hilda"', `sealed="${seal("I <3 Hilda")}"`);
    assert.deepEqual(saved, { ...raw, [field]: sealed });
  }
});

test("a sky that ends its parent, as in a template, gets no warning", async () => {
  const html = blog.shortcode('[starwell figure="Hi"]');
  assert.ok(html.endsWith("</star-well>"));
  const page = await embed(`<div>${html}</div>`);
  assert.deepEqual(page.logs, []);
});

test("only those who may edit a post are told what its shortcode left unread", async () => {
  const lines = [paragraph("[starwell figure=“Anna”, seed=“7”]")];
  const [own, others] = [postOf(lines, "author"), postOf(lines, "admin")];
  const page = await logIn(blog, "author", "edit.php");
  await page.goto(own);
  await page.getByRole("note").getByText("figure needs a quote at each end").waitFor();
  for (const address of [others, `${blog.url}?feed=rss2`]) {
    assert.doesNotMatch(await (await page.request.get(address)).text(), /Only editors/);
  }
  assert.doesNotMatch(await (await fetch(own)).text(), /Only editors/);
});

test("a figure keeps its own quotes, and is not hidden for the word secret", async () => {
  const figures = ["Say “hi” now", "‘Tis ours’", "My secret garden", "secret"];
  const shortcodes = figures.map((figure) => `[starwell figure="${figure}" paused]`);
  await forEachWayToPost(shortcodes, (content, way) => {
    const words = skiesIn(content).map((sky) => sky.textContent);
    assert.deepEqual(words, figures, way);
  });
});

test("text that is no shortcode stays as it is, and so do the tags round it", async () => {
  const prose = ["I like [Starwell] a lot.", "Begin with [starwell and go on."];
  const link = `<a href="#" title="[Starwell figure='x onfocus=go() ']">A link</a>`;
  const post = await fetched(postOf([link, "[[starwell seed=7]]", ...prose].map(paragraph), "author"));
  const texts = [...post.querySelectorAll(".entry-content p")].map(({ textContent }) => textContent);
  assert.deepEqual(texts, ["A link", "[starwell seed=7]", ...prose]);
  assert.deepEqual(post.querySelector(".entry-content a").getAttributeNames(), ["href", "title"]);
});

test("a quote that is never closed takes nothing from a long post", async () => {
  const rest = Array(2000).fill(paragraph("Some more words of a very long post."));
  const lines = [paragraph("[starwell figure=“Zelda secret]"), ...rest, paragraph('[starwell figure="Zelda" secret')];
  const content = (await fetched(postOf(lines, "author"))).querySelector(".entry-content");
  assert.equal(content.querySelectorAll("star-well[secret]").length, 2);
  assert.equal(content.textContent.match(/Some more words/g).length, rest.length);
  assert.doesNotMatch(content.textContent, /Zelda/);
});

test("a theme's own call of do_shortcode() reads typed text too", () => {
  const html = blog.shortcode("[starwell figure=“Happy birthday Mum” secret&nbsp;]");
  const sky = JSDOM.fragment(html).querySelector("star-well[secret]");
  assert.equal(sky.getAttribute("figure"), "Happy birthday Mum");
});

test("an Author types a shortcode with curly quotes, one attribute a line", async () => {
  const page = await newPost(blog, "Line by line");
  for (const key of ["Enter", "Shift+Enter"]) {
    for (const line of ["[starwell", "seed=7\u00a0", "figure=“Happy birthday Mum”"]) {
      await page.keyboard.insertText(line);
      await page.keyboard.press(key);
    }
    await page.keyboard.type("secret ]\n");
  }
  const post = await painted(await visit(await publish(page), STILL));
  const options = { seed: "7", figure: "Happy birthday Mum", secret: "" };
  assert.deepEqual(await given(post), [options, options]);
});

test("a feed gets a picture of a night that links to the post, and a figure's words", async () => {
  const address = postOf([block({ figure: "Ada &lt;3" }), shortcodeBlock("[starwell]")], "author");
  const feed = await fetched(`${blog.url}?feed=rss2`, { contentType: "text/xml" });
  const item = [...feed.querySelectorAll("item")].find((item) => item.querySelector("link").textContent === address);
  const content = JSDOM.fragment(item.getElementsByTagName("content:encoded")[0].textContent);
  assert.equal(content.textContent.trim(), "Ada <3");
  const pictures = content.querySelectorAll(`a[href="${address}"] > img[alt="A night sky"]`);
  assert.equal(pictures.length, 2);

  const picture = await screen((await visit(host(pictures[0].outerHTML))).locator("img"));
  assert.equal(groundOf(picture), "5,8,20");
  assert.ok(countPixels(picture, isLit) > 50);
});

test("before its script a sky is a still night in its own colour, with its words", async () => {
  const address = postOf([block({ figure: "Ada" }), shortcodeBlock("[starwell background=#301020]")], "author");
  for (const device of [{}, PHONE]) {
    const page = await visit(address, { ...device, javaScriptEnabled: false });
    assert.ok(await page.locator("star-well").getByText("Ada").isVisible());
    for (const [index, ground] of ["5,8,20", "48,16,32"].entries()) {
      const picture = await screen(page.locator("star-well").nth(index));
      assert.equal(groundOf(picture), ground);
      assert.ok(countPixels(picture, isLit) > 50);
    }
  }
  const page = await painted(await visit(address, STILL));
  await page.locator("star-well > span").first().waitFor({ state: "hidden" });
  assert.deepEqual(
    page.logs.filter((text) => text.includes("star-well")),
    [],
  );
});

test("while the script is on its way, the words wait for some seconds", async () => {
  const page = await visit("about:blank");
  await page.route(/starwell\.js/, (route) => route.abort());
  await page.goto(postOf([block({ figure: "Ada" })], "author"));
  const visibility = await page.locator(".starwell-words").evaluate((words) => {
    // Put back, its wait starts again.
    words.parentNode.append(words);
    const [wait] = words.getAnimations();
    return [2900, 3100].map(
      (currentTime) => Object.assign(wait, { currentTime }) && getComputedStyle(words).visibility,
    );
  });
  assert.deepEqual(visibility, ["hidden", "visible"]);
});

test("on a light background the still stars and the words are dark", async () => {
  const address = postOf([block({ background: "white" }), block({ background: "#ffe", figure: "Ada" })], "author");
  const page = await visit(address, { javaScriptEnabled: false });
  const isDark = (red, green, blue) => red + green + blue < 450;
  assert.ok(countPixels(await screen(page.locator("star-well").first()), isDark) > 50);
  assert.ok(countPixels(await screen(page.locator("star-well").getByText("Ada")), isDark) > 50);
});

test("a post that a theme loads into another page gets the script, once", async () => {
  const address = postOf([block({ seed: "1" }), shortcodeBlock("[starwell]")], "author");
  const page = await visit(`${blog.url}?p=1`, STILL);
  const html = (await fetched(address)).querySelector(".entry-content").outerHTML;
  await page.locator("main").evaluate((main, html) => main.insertAdjacentHTML("afterbegin", html), html);
  await painted(page);
  assert.equal(await page.locator("script[src*='starwell.js']").count(), 1);
});

test("a sky fills a Stack and shares a Row, before its script, after it and in the editor", async () => {
  const group = (layout, ...blocks) =>
    `<!-- wp:group ${JSON.stringify({ layout: { type: "flex", ...layout } })} -->\n<div class="wp-block-group">${blocks.join("\n\n")}</div>\n<!-- /wp:group -->`;
  const [sky, row] = [block({}), { flexWrap: "nowrap" }];
  const address = postOf([
    group({ orientation: "vertical" }, sky),
    group(row, sky, sky),
    group(row, sky, paragraph("A few words beside the sky.")),
    group(row, sky, paragraph("Many words beside the sky. ".repeat(20))),
  ]);
  /** Each sky's share of its group's width. */
  async function assertShares(frame) {
    const shares = await frame
      .locator("star-well")
      .evaluateAll((skies) => skies.map((sky) => sky.offsetWidth / sky.closest(".wp-block-group").offsetWidth));
    assert.equal(shares[0], 1);
    assertNear(shares[1], 0.47, 0.03);
    assertNear(shares[2], shares[1], 0.005);
    assertNear(shares[3], 0.7, 0.2);
    assertNear(shares[4], 0.25, 0.01);
    return shares;
  }
  for (const device of [{}, PHONE]) {
    const before = await assertShares(await visit(address, { ...device, javaScriptEnabled: false }));
    assert.deepEqual(await assertShares(await painted(await visit(address, { ...device, ...STILL }))), before);
  }
  const page = await logIn(blog, "author", `post.php?action=edit&post=${new URL(address).searchParams.get("p")}`);
  await assertShares(await painted(await canvas(page)));
});

test("each PHP file does nothing when it is asked for directly, and the readme has the plugin's version", async () => {
  const folder = `${blog.url}wp-content/plugins/starwell/`;
  for (const file of readdirSync("www/wordpress/plugin").filter((file) => file.endsWith(".php"))) {
    assert.match(readFileSync(`www/wordpress/plugin/${file}`, "utf8"), /^defined\('ABSPATH'\) \|\| exit;$/m);
    const response = await fetch(folder + file);
    assert.deepEqual([response.status, await response.text()], [200, ""]);
  }
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  assert.ok((await (await fetch(`${folder}readme.txt`)).text()).includes(`\nStable tag: ${version}\n`));
});

test("a page with no sky loads nothing of the plugin's", async () => {
  const page = await visit(`${blog.url}?p=1`);
  await page.getByRole("heading", { name: "Hello world!", exact: true }).waitFor();
  assert.doesNotMatch(await page.content(), /starwell/);
});
