// What saving and showing do to a post that has a shortcode, through the filters of a real WordPress.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { JSDOM } from "jsdom";
import { seal } from "../../shared/sealed.js";
import { startWordPress } from "./wordpress/server.js";
import { EDITORS, paragraph, TYPOS, typist } from "./wordpress/typing.js";

const POSTS = Number(process.env.POSTS ?? 400);

const blog = await startWordPress();
blog.addPlugin();
after(blog.stop);
afterEach(() => assert.deepEqual(blog.log().match(/.*(plugins\/starwell|Fatal).*/g), null, "PHP has no complaint"));

/** The attributes of each sky, the notices, and all else that can be read. */
function read(html) {
  const content = JSDOM.fragment(html);
  const take = (selector) =>
    [...content.querySelectorAll(selector)].map((element) => element.parentNode.removeChild(element));
  const notices = take("[role=note]").map((notice) => notice.textContent);
  const wholeText = content.textContent;
  const skies = take("star-well").map((sky) => {
    const given = [...sky.attributes].filter(({ name }) => name !== "style");
    return Object.fromEntries(given.map(({ name, value }) => [name, value]));
  });
  return { skies, notices, wholeText, text: content.textContent.trim(), content };
}

/** Each case with what becomes of its `typed`. */
function filtered(cases) {
  const results = blog.filter(cases.map(({ typed }) => typed));
  return cases.map((given, index) => ({ ...given, ...results[index] }));
}

const filteredTexts = (texts) => filtered(texts.map((typed) => ({ typed })));
const filteredOne = (typed) => filteredTexts([typed])[0];
const isClosed = (typo) => !["no closing bracket", "a brace"].includes(typo);
const seeded = (make) => filtered(Array.from({ length: POSTS }, (_, seed) => make(typist(seed))));
const proseIn = (text) => text.match(/word\d+z/g) ?? [];
const tagsIn = (html) => html.match(/<(!--|\/?(p|br|a|em|strong|sup|mark)\b)[^>]*>|[\r\n]/g);

const wellFormedPosts = seeded(({ prose, wellFormed, postWith }) => {
  const { text, sky } = wellFormed();
  return { typed: postWith(`${prose()} ${text} ${prose()}`), sky };
});

const mistypedPosts = seeded(({ pick, prose, postWith }) => {
  const typo = pick(Object.keys(TYPOS));
  const secret = pick([" secret", ""]);
  const restOfLine = pick(["", prose()]);
  const typed = postWith(`${prose()} ${TYPOS[typo]("Marry Zelda", secret)} ${restOfLine}`);
  return { typed, typo, isSecret: secret !== "", restOfLine };
});

test("saving a sky that is no secret changes only the < > [ ] of its values", () => {
  const unescaped = (text) =>
    text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&#091;", "[").replaceAll("&#093;", "]");
  // Only the figure has such characters, and no prose is in it.
  const outsideFigure = (text) => text.replace(/Zelda.*?(?=word\d)/s, "");
  for (const { typed, saved } of wellFormedPosts.filter(({ sky }) => !("secret" in sky))) {
    assert.equal(unescaped(saved), unescaped(typed));
    assert.deepEqual(tagsIn(saved), tagsIn(typed));
    assert.equal(outsideFigure(saved), outsideFigure(typed));
  }
});

test("saving a post or its excerpt seals a secret as a link does, and leaves the prose", () => {
  const prose = (text) => text.replace(/\[( |<[^>]*>)*starwell.*?(?=word\d)/is, "");
  for (const { typed, sky, saved, savedExcerpt } of wellFormedPosts.filter(({ sky }) => "secret" in sky)) {
    for (const text of [saved, savedExcerpt]) {
      assert.ok(text.includes(`sealed="${seal(sky.figure)}"`), typed);
      assert.doesNotMatch(text, /Zelda|figure/, typed);
    }
    assert.equal(prose(saved), prose(typed));
  }
});

test("saving again changes nothing, and nor does saving a mistyped shortcode", () => {
  for (const { saved, savedTwice } of wellFormedPosts) assert.equal(savedTwice, saved);
  for (const { typed, saved } of mistypedPosts) assert.equal(saved, typed);
});

test("sealing touches only the figure, leaves the word secret, and a figure that is typed again wins", () => {
  const sealed = (words) => `sealed="${seal(words)}"`;
  const savedByTyped = {
    '[starwell figure="Marry me" secret]': '[starwell sealed="TWFycnkgbWU" secret]',
    "[Starwell  seed = “7” secret figure=Zoë folowers=6 /]": `[Starwell  seed = “7” secret ${sealed("Zoë")} folowers=6 /]`,
    '[starwell <b>figure="A</b>B" secret]': `[starwell <b>${sealed("AB")}</b> secret]`,
    '[starwell figure="R&copy &amp;lt; &hearts; \\\\ ?>>" secret]': `[starwell ${sealed("R&copy &lt; ♥ \\ ?>>")} secret]`,
    [`[starwell ${sealed("Old")} seed=7 figure="New"]`]: `[starwell seed=7 ${sealed("New")} secret]`,
    [`[starwell ${sealed("&amp; <b>\n")} seed=7]`]: `[starwell ${sealed("&amp; <b>\n")} secret seed=7]`,
    '[star-well figure="Hi" secret align=""]': `[star-well ${sealed("Hi")} secret align=""]`,
    [`[starwell figure="${"é".repeat(80)}" secret]`]: `[starwell ${sealed("é".repeat(80))} secret]`,
  };
  const unchanged = [
    `[starwell ${sealed("Old")} figure=""]`,
    '[starwell figure="Hi" secret="false"]',
    "[starwell figure=Marry me secret]",
    '[[starwell figure="Hi" secret]]',
    `[starwell figure="${"é".repeat(81)}" secret]`,
  ];
  for (const { typed, saved } of filteredTexts([...Object.keys(savedByTyped), ...unchanged])) {
    assert.equal(saved, savedByTyped[typed] ?? typed);
  }
});

test("new words in the place of `sealed` are a secret still, and open once `secret` goes too", () => {
  const { saved } = filteredOne('[starwell figure="Old" secret]');
  const retyped = saved.replace(/sealed="\w+"/, 'figure="New"');
  assertSkies({ [retyped]: { figure: "New", secret: "" }, [retyped.replace(" secret", "")]: { figure: "New" } });
});

const BREAKABLE = ["[starwell figure=Hello secret]", '[starwell figure="I <3 you"]', "[starwell x", "[/starwell]"];

test("JSON and serialized PHP are stored and handed out byte for byte, in the excerpt too", () => {
  const records = BREAKABLE.flatMap((text) => [
    JSON.stringify([["A cell", text]]),
    `${JSON.stringify({ text }, null, 2)}\n`,
    `a:1:{s:4:"text";s:${text.length}:"${text}";}`,
  ]);
  for (const { typed, saved, savedExcerptOfAdmin, content } of filteredTexts(records)) {
    assert.deepEqual([saved, savedExcerptOfAdmin, content], [typed, typed, typed]);
  }
});

test("a sample of code stays as typed, and a secret beside it, or after one that is not closed, is sealed", () => {
  const secret = '[starwell figure="Hi" secret]';
  const sealed = '[starwell sealed="SGk" secret]';
  const samples = BREAKABLE.flatMap((text) => [
    `<pre class="wp-block-code"><code>a[0]\n\n${text}</code></pre>`,
    `[code lang="php"]a[0] ${text}[/code]`,
    `<SCRIPT type="application/ld+json">${JSON.stringify({ text })}</SCRIPT>`,
  ]);
  for (const { typed, saved, content } of filteredTexts(samples)) assert.deepEqual([saved, content], [typed, typed]);

  const posts = [...samples, "<pre>", "Use [code] for that."].map(
    (before) => `${before} ${secret} ${samples.join("")}`,
  );
  for (const { typed, saved } of filteredTexts(posts)) assert.equal(saved, typed.replace(secret, sealed));
});

test("[star-well] is the same shortcode, also in a theme's own call and in an excerpt", () => {
  const shortcodes = ['[star-well figure="Zelda" secret]', "[star-well][/star-well]"];
  assertReads([...shortcodes, "End."], [{ figure: "Zelda", secret: "" }, {}], "End.");
  assertSkies({ "[Star-Well seed=7]": { seed: "7" } });
  assert.equal(read(filteredOne(`${shortcodes[0]} End.`).excerpt).text, "End.");
});

test("showing removes no prose, but for what stands before a bracket in a mistyped shortcode's paragraph", () => {
  for (const { typed, shown } of wellFormedPosts) assert.deepEqual(proseIn(read(shown).text), proseIn(typed), typed);
  for (const { typed, typo, shown, restOfLine } of mistypedPosts) {
    const beforeBracket = isClosed(typo) ? "" : (/^[^[]*?\]/.exec(restOfLine.replace(/<[^>]*>/g, ""))?.[0] ?? "");
    const left = proseIn(typed).filter((word) => !beforeBracket.includes(word));
    assert.deepEqual(proseIn(read(shown).text), left, typed);
  }
});

test("formatting, curly quotes, odd spaces and line breaks give the sky of clean text, whoever saved it", () => {
  for (const { typed, sky, shown, shownUnfiltered, shownOfAuthor, shownToAuthor, excerpt } of wellFormedPosts) {
    for (const html of [shown, shownUnfiltered, shownOfAuthor]) assert.deepEqual(read(html).skies, [sky], typed);
    assert.deepEqual(read(shownToAuthor).notices, [], typed);
    assert.doesNotMatch(read(shown).text + excerpt, /Zelda|starwell|seed/i, typed);
  }
});

test("a mistyped shortcode gives a sky and one line for the post's editors alone, and keeps its secret", () => {
  for (const { typed, isSecret, shown, shownOfAuthor, shownToAuthor, excerpt } of mistypedPosts) {
    const { skies, notices } = read(shownToAuthor);
    assert.deepEqual([skies.length, notices.length], [1, 1], typed);
    assert.deepEqual(read(shown).notices, [], typed);
    assert.doesNotMatch(excerpt, /Only editors/, typed);
    if (!isSecret) continue;
    assert.equal(skies[0].secret, "", typed);
    for (const html of [shown, shownOfAuthor, excerpt]) {
      assert.doesNotMatch(JSDOM.fragment(html).textContent, /Marry|Zelda/, typed);
    }
  }
});

test("a post of 1 MB takes a few times its size in memory, and no pattern gives up on it", (t) => {
  const megabyteOf = (text) => text.repeat(1e6 / Buffer.byteLength(text));
  const prose = megabyteOf(`${paragraph('It’s “prose”, with <em>markup</em> and [brackets] and "quotes".')}\n\n`);
  const posts = {
    prose,
    "one block comment": `<!-- wp:image {"alt":"${megabyteOf("a-b [starwell ")}"} /-->`,
    "one line of words after an opening": `[starwell seed=7 ${megabyteOf("word ")}]`,
    "one value": `[starwell secret figure="${megabyteOf("word ")}"]`,
    "unclosed openings": megabyteOf("[starwell "),
    "unclosed quotes": megabyteOf('[starwell figure="a '),
    secrets: megabyteOf("[starwell figure=“a” secret] Some words.\n"),
    "unclosed samples": megabyteOf("<pre>[code] Some <b>words</b> [1]. "),
    "one unclosed sample": `<pre>[code]${prose}`,
    "unclosed samples between skies": megabyteOf("<pre>[code] [starwell seed=7]\n"),
    "unclosed secrets": megabyteOf("[starwell figure=“a” secret\n"),
  };
  for (const [name, post] of Object.entries(posts)) {
    // Without its compiler PCRE counts each step, and so this limit bounds the work at each place in the post.
    for (const settings of [["pcre.jit=1"], ["pcre.jit=0", "pcre.backtrack_limit=400000"]]) {
      const { saving, showing } = blog.measure(`${post}\n\n[Starwell figure="<3"]`, settings);
      for (const [step, { megabytes, milliseconds, ending }] of Object.entries({ saving, showing })) {
        t.diagnostic(`${name}, ${step}, ${settings[0]}: ${milliseconds} ms, ${megabytes} MB`);
        assert.ok(megabytes < 5, `${name}: ${step} takes ${megabytes} MB`);
        assert.ok(ending.includes(' figure="&lt;3"'), `${name}: ${step} does not reach the end`);
      }
    }
  }
});

test("an open quote takes nothing from the paragraphs after it", () => {
  for (const shortcode of ['[starwell figure="Hello]', "[starwell figure=“Hello secret]"]) {
    const prose = ["Some <em>more</em>.", 'She wrote ["good night"]', "She wrote [“good night”]"];
    const { typed, saved, shown } = filteredOne([shortcode, ...prose].map(paragraph).join("\n\n"));
    assert.equal(saved, typed);
    assert.match(
      read(shown).wholeText.trim(),
      /^Some more\.\s+She wrote \[.good night.\]\s+She wrote \[.good night.\]$/,
    );
  }
});

test("an opening with no option and no end is printed, and takes no prose and no later sky", () => {
  const sentence = "Type [starwell in a post. My secretary does it daily.";
  for (const typed of [
    `${sentence}\n\nSee [1].\n\n[starwell seed=7]`,
    "Of [starwell.js] and [starwell, more later.\n\n[starwell seed=7]",
    `${sentence} It is no secret. [starwell seed=7]`,
    `${sentence}\n\n${"Some words. ".repeat(9000)}]\n\n[starwell seed=7]`,
  ]) {
    const { saved, shown } = filteredOne(typed);
    const { skies, text } = read(shown);
    assert.equal(saved, typed);
    assert.deepEqual(skies, [{ seed: "7" }]);
    assert.equal(text.replace(/\s+/g, " "), typed.replace("[starwell seed=7]", "").replace(/\s+/g, " ").trim());
  }
});

/** Each of these shortcodes gives its sky, in a paragraph of its own. */
function assertSkies(skiesByShortcode) {
  const cases = Object.entries(skiesByShortcode).map(([text, sky]) => ({ typed: paragraph(text), sky }));
  for (const { typed, sky, shown } of filtered(cases)) {
    const { skies, text } = read(shown);
    assert.deepEqual({ skies, text }, { skies: [sky], text: "" }, typed);
  }
}

test("formatting is no part of a figure, and a backslash is", () => {
  assertSkies({
    "[starwell figure=“Happy 60<sup>th</sup> Mum”]": { figure: "Happy 60th Mum" },
    "[<strong>starwell</strong> figure=“Marry me” secret]": { figure: "Marry me", secret: "" },
    '[starwell figure="\\o/"]': { figure: "\\o/" },
    '[starwell figure="C:\\new\\"]': { figure: "C:\\new\\" },
  });
});

test("formatting that begins or ends in a shortcode still does", () => {
  const typed = paragraph("<b>one [starwell seed=<i>7</i></b> <em>secret] two</em> three");
  const { content } = read(filteredOne(typed).shown);
  assert.equal(content.firstElementChild.innerHTML.replaceAll("\n", ""), "<b>one </b><em> two</em> three");
});

test("shortcodes that are stored with entities or inner quotes give their skies", () => {
  assertSkies({
    "[starwell figure=“Mum’s &lt;3 day :&#093;” secret]": { figure: "Mum’s <3 day :]", secret: "" },
    '[starwell figure="&lt;b&gt;Hi&lt;/b&gt;"]': { figure: "<b>Hi</b>" },
    "[starwell figure=&lt;3 background=#301020/]": { figure: "<3", background: "#301020" },
    "[starwell figure=&quot;I &lt;3 you&quot; secret]": { figure: "I <3 you", secret: "" },
    '[starwell figure="Say &quot;hi&quot; now"]': { figure: 'Say "hi" now' },
    "[starwell figure=“Say “hi””]": { figure: "Say “hi”" },
    '[starwell figure="5\'11""]': { figure: "5'11\"" },
    '[starwell figure="1+1=" seed="2"]': { figure: "1+1=", seed: "2" },
    '[starwell figure="\\\\o/"]': { figure: "\\o/" },
    '[starwell figure="A&#10;B"]': { figure: "A\nB" },
    '[starwell figure="A\u200bB"]': { figure: "A B" },
    "[starwell seed=7][/starwell]": { seed: "7" },
  });
});

test("sealed is a figure and a secret, as in a link", () => {
  const words = `<b>"A" &amp; [B]</b> \\\\ 🌙\n<br>`;
  assertSkies({
    [`[starwell sealed="${seal(words)}"]`]: { figure: words, secret: "" },
    "[starwell sealed=aGk=]": { figure: "hi", secret: "" },
    '[starwell sealed="aGk" secret="false"]': { figure: "hi", secret: "" },
    '[starwell sealed="_w" seed=7]': { seed: "7" },
  });
});

test("a bare word that the element does not know keeps the figure secret", () => {
  const secret = { figure: "Sam", secret: "" };
  assertSkies({
    '[starwell figure="Sam" secrt]': secret,
    '[starwell hidden figure="Sam"]': secret,
    '[starwell figure="Sam" “secret”]': secret,
    '[starwell figure="Sam" seed= secret]': secret,
    '[starwell figure="Sam" seed="7"secret]': secret,
    '[starwell figure="Sam" paused]': { figure: "Sam" },
    '[starwell figure="Sam" folowers=6]': { figure: "Sam" },
    '[starwell figure="Sam" align=""]': { figure: "Sam" },
    '[starwell figure="Sam" seed="7]': { figure: "Sam" },
    "[starwell seed=7 secrt]": { seed: "7" },
  });
});

/** In each editor, and in a theme's own call, these paragraphs give these skies and leave this prose. */
function assertReads(paragraphs, skies, prose) {
  const posts = Object.values(EDITORS).map((write) => paragraphs.map(write).join("\n\n"));
  for (const html of [...filteredTexts(posts).map(({ shown }) => shown), blog.shortcode(posts[0])]) {
    const found = read(html);
    assert.deepEqual([found.skies, found.text.replace(/\s+/g, " ")], [skies, prose], html);
  }
}

test("with no closing bracket a shortcode ends where its options end", () => {
  assertReads(['[starwell figure="Sam"', "One.", "Two :]"], [{ figure: "Sam" }], "One. Two :]");
  assertReads(["[starwell seed=7", "Plain words", "and more]"], [{ seed: "7" }], "Plain words and more]");
  assertReads(['[starwell figrue="Sam" secret and so on', "[1]"], [{ secret: "" }], "and so on [1]");
});

test("options that run on past what the plugin reads still give one sky", () => {
  const { shown } = filteredOne(`[starwell ${"seed=7 ".repeat(1000)}]`);
  assert.deepEqual(read(shown).skies, [{ seed: "7" }]);
});

test("a sky encloses nothing", () => {
  const skies = [{ seed: "1" }, { seed: "2" }];
  assertReads(["[starwell seed=1]", "One.", "[starwell seed=2]Two.[/starwell]"], skies, "One. Two.");
});

test("the line for editors names what to mend", () => {
  const inQuotes = 'A figure goes in quotes, as in figure="Two words".';
  const causes = {
    "[starwell figure=“Anna”, seed=“7”]": "figure needs a quote at each end, and then a space.",
    '[starwell figure="Anna" seed="7]': "seed needs a quote at each end, and then a space.",
    "[starwell figure=Marry Zelda secret]": `“Zelda” is not an option. ${inQuotes}`,
    "[starwell figure Anna]": `“Anna” is not an option. ${inQuotes}`,
    '[starwell figure="Anna" secrt]': "“secrt” is not an option. It may stand for secret, so the figure is hidden.",
    '[starwell figure="miss you" secret folowers="6"]': "“folowers” is not an option.",
    '[starwell figure="Anna" secret': "the closing ] is missing.",
    '[starwell preset="galaxy elastik"]':
      "“elastik” is not a preset. There are company, original, elastic, treacle, sling, galaxy.",
    [`[starwell figure="${"é".repeat(81)}" secret]`]: "the figure is over 80 characters, so it is left out.",
    '[starwell sealed="_w"]': 'sealed is cut short or damaged. Replace it with figure="your words" secret.',
    [`[starwell sealed="${seal("<é>".repeat(27))}"]`]: `the figure is over 80 characters, so it is left out. It reads “${"<é>".repeat(27)}”.`,
  };
  const correct = [`[starwell figure="${"e\u0301&amp;".repeat(40)}"]`, '[starwell preset="Galaxy, elastic" stars=x]'];
  for (const { typed, shownToAuthor } of filteredTexts([...Object.keys(causes), ...correct])) {
    const lines = typed in causes ? [`Only editors see this. In the Starwell shortcode, ${causes[typed]}`] : [];
    assert.deepEqual(read(shownToAuthor).notices, lines, typed);
  }
});

test("a shortcode in a synced pattern is made plain, also after an excerpt", () => {
  const pattern = paragraph("[Starwell figure=“Hi”<br>seed=7]");
  const ref = Number(blog.insert({ post_type: "wp_block", post_content: pattern }));
  // The first post's excerpt is made before the second is shown.
  for (const { shown } of filteredTexts(Array(2).fill(`<!-- wp:block {"ref":${ref}} /-->`))) {
    assert.deepEqual(read(shown).skies, [{ figure: "Hi", seed: "7" }]);
  }
});
