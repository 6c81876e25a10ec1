// What saving and showing do to a post that has a shortcode, through the filters of a real WordPress.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { JSDOM } from "jsdom";
import { startWordPress } from "./wordpress/server.js";
import { paragraph, shortcodeBlock, TYPOS, typist } from "./wordpress/typing.js";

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

const filteredOne = (typed) => filtered([{ typed }])[0];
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

test("saving changes only the < > [ ] of a well-formed value, and only once", () => {
  const unescaped = (text) =>
    text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&#091;", "[").replaceAll("&#093;", "]");
  for (const { typed, saved, savedTwice } of wellFormedPosts) {
    assert.equal(unescaped(saved), unescaped(typed));
    assert.deepEqual(tagsIn(saved), tagsIn(typed));
    assert.equal(savedTwice, saved);
    // Only the figure has such characters, and no prose is in it.
    const outsideFigure = (text) => text.replace(/Zelda.*?(?=word\d)/s, "");
    assert.equal(outsideFigure(saved), outsideFigure(typed));
  }
  for (const { typed, saved } of mistypedPosts) assert.equal(saved, typed);
});

test("showing removes no prose that WordPress would leave, but for the rest of a mistyped secret's line", () => {
  for (const { typed, shown } of wellFormedPosts) assert.deepEqual(proseIn(read(shown).text), proseIn(typed), typed);
  for (const { typed, shown, leftByWordPress, restOfLine } of mistypedPosts) {
    const { text, skies } = read(shown);
    const mayBeHidden = skies.some((sky) => "secret" in sky) ? proseIn(restOfLine) : [];
    const lost = proseIn(leftByWordPress).filter((word) => !text.includes(word) && !mayBeHidden.includes(word));
    assert.deepEqual(lost, [], typed);
  }
});

test("formatting, curly quotes, odd spaces and line breaks give the sky of clean text, whoever saved it", () => {
  for (const { typed, sky, shown, shownUnfiltered, shownOfAuthor, shownToAuthor, excerpt } of wellFormedPosts) {
    for (const html of [shown, shownUnfiltered, shownOfAuthor]) assert.deepEqual(read(html).skies, [sky], typed);
    assert.deepEqual(read(shownToAuthor).notices, [], typed);
    assert.doesNotMatch(read(shown).text + excerpt, /Zelda|starwell|seed/i, typed);
  }
});

test("what is left unread gets one line for the post's editors alone, and a secret's words stay hidden", () => {
  for (const { typed, typo, isSecret, shown, shownOfAuthor, shownToAuthor, excerpt } of mistypedPosts) {
    const { skies, notices } = read(shownToAuthor);
    assert.equal(notices.length, skies.length, typed);
    assert.deepEqual(read(shown).notices, [], typed);
    assert.doesNotMatch(excerpt, /Only editors/, typed);

    const isClosed = !["no closing bracket", "a brace"].includes(typo);
    if (isClosed || isSecret) assert.equal(skies.length, 1, typed);
    if (isClosed) assert.equal(skies[0].figure ?? "", typo === "no first quote" ? "Marry" : "", typed);
    if (!isSecret) continue;
    assert.equal(skies[0].secret, "", typed);
    for (const html of [shown, shownOfAuthor, shownToAuthor, excerpt]) {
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
    "unclosed secrets": megabyteOf("[starwell figure=“a” secret\n"),
  };
  for (const [name, post] of Object.entries(posts)) {
    // Without its compiler PCRE counts each step, and so this limit bounds the work at each place in the post.
    for (const settings of [["pcre.jit=1"], ["pcre.jit=0", "pcre.backtrack_limit=400000"]]) {
      const { saving, showing } = blog.measure(`${post}\n\n[Starwell figure="<3"]`, settings);
      for (const [step, { megabytes, milliseconds, ending }] of Object.entries({ saving, showing })) {
        t.diagnostic(`${name}, ${step}, ${settings[0]}: ${milliseconds} ms, ${megabytes} MB`);
        assert.ok(megabytes < 5, `${name}: ${step} takes ${megabytes} MB`);
        assert.ok(ending.endsWith(' figure="&lt;3"]'), `${name}: ${step} does not reach the end`);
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

test("an opening with no end is printed, and takes no prose and no later sky", () => {
  const sentence = "Type [starwell in a post. My secretary does it daily.";
  for (const typed of [
    `${sentence}\n\nSee [1].\n\n[starwell seed=7]`,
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

test("shortcodes as 53b84af saved them give the skies that it gave", () => {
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
    '[starwell seed="7" figure="Hi]': { seed: "7" },
    '[Starwell: seed=7 figure="My secret"]': { secret: "", seed: "7", figure: "My secret" },
    "[starwell seed=7]Words[/starwell]": { seed: "7" },
  });
});

test("a bracket in a mistyped secret's words does not give the rest away", () => {
  const typed = [
    '[starwell figure="Marry :] Zelda" secret',
    '[starwell figure="Marry :] Zelda"; secret]',
    '[starwell secret figure="Marry :] Zelda]',
    '[starwell secret figure="[Marry] Zelda" seed="7]',
    '[starwell figure="Marry :[ Zelda secret]',
  ];
  for (const { shown } of filtered(typed.map((text) => ({ typed: shortcodeBlock(text) })))) {
    assert.equal(read(shown).wholeText.trim(), "");
  }
});

test("the line for editors names the cause", () => {
  const causes = {
    "[starwell figure=“Anna”, seed=“7”]": "figure needs a quote at each end, and then a space.",
    '[starwell figure="Anna" seed="7]': "seed needs a quote at each end, and then a space.",
    "[starwell figure=Happy birthday]": "“birthday” is not an option. A figure goes in quotes.",
    '[starwell figure="Anna" secrt]': "“secrt” is not an option. A figure goes in quotes.",
    "[starwell figure=Marry Zelda secret]": "“…” is not an option. A figure goes in quotes.",
    '[starwell figure="Anna" secret': "it is not clear where it ends, so the rest of its line is hidden. Check its ].",
  };
  for (const { typed, shownToAuthor } of filtered(Object.keys(causes).map((typed) => ({ typed })))) {
    assert.deepEqual(read(shownToAuthor).notices, [
      `Only editors see this. In the Starwell shortcode, ${causes[typed]}`,
    ]);
  }
});
