// What a browser must get right of a figure's words and of an inline picture. `run` runs a function in a page with a paused sky.

import assert from "node:assert/strict";

export const PHONE_SKY =
  '<star-well paused seed="7" stars="0" followers="0" style="width:390px;height:750px"></star-well>';

/** Runs in the page: the lines that are painted for these words, each with its runs from left to right. */
function linesFor(figure) {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, drawImage } = prototype;
  const lines = new Map();
  const add = (text, y) => lines.set(Math.round(y), (lines.get(Math.round(y)) ?? "") + text);
  let emoji;
  prototype.fillText = function (text, x, y) {
    const isLoneEmoji = this.getTransform().isIdentity;
    if (isLoneEmoji) emoji = text;
    else add(text, y);
    fillText.call(this, text, x, y);
  };
  prototype.drawImage = function (image, ...place) {
    if (emoji) add(emoji, place[1] + image.height / 2);
    emoji = undefined;
    drawImage.call(this, image, ...place);
  };
  Object.assign(sky, { figure }).snapshot();
  Object.assign(prototype, { fillText, drawImage });
  return [...lines.values()];
}

export async function checkLineBreaks(run) {
  const lines = (words) => run(linesFor, words);
  for (const space of ["\u00a0", "\u202f"]) assert.deepEqual(await lines(`Merci${space}!`), [`Merci${space}!`]);
  assert.deepEqual(await lines("Happy New Year\nSam"), ["Happy", "New", "Year", "Sam"]);
  assert.deepEqual(await lines("생일 축하합니다"), ["생일", "축하합니다"]);
  assert.deepEqual(await lines("Supercalifragilisticexpialidocious"), ["Supercalifragilisticexpi", "alidocious"]);
  for (const [words, rightLine] of [
    ["祝「合格」", /^[^」].*(?<!「)$/],
    ["ありがとうおばあちゃん", /^[^ゃ]/],
    ["星に願いを、こんにちは", /^[^、]/],
    [`a${"👩‍🚀".repeat(30)}`, /^a?(👩‍🚀)*$/u],
    [`x${"ệ".normalize("NFD").repeat(70)}`, /^\p{L}/u],
  ]) {
    const found = await lines(words);
    assert.ok(found.length > 1 && found.join("") === words, `${found}`);
    for (const line of found) assert.match(line, rightLine);
  }

  assert.deepEqual(await lines("Anne-Marie"), ["Anne-", "Marie"]);
  assert.ok((await lines("สุขสันต์วันเกิดนะที่รัก")).length > 1);

  const thai = ["ฉัน", "รัก", "ท้องฟ้า", "ยาม", "ค่ำคืน", "ที่", "เต็ม", "ไป", "ด้วย", "ดวงดาว", "และ", "น้ำ", "ทะเล"];
  const found = await lines(thai.join(""));
  const wholeWords = new RegExp(`^(${thai.join("|")}|ท้อง|ฟ้า|ค่ำ|คืน|ดวง|ดาว)+$`);
  assert.ok(found.length > 2 && found.every((line) => wholeWords.test(line)), `${found}`);
}

/** In skies of several shapes, no word of Chinese or Japanese is parted, and no line starts a phrase that it leaves. */
export async function checkPhrases(run) {
  for (const height of ["750px", "390px", "220px", "120px"]) {
    await run((height) => Object.assign(sky.style, { height }) && null, height);
    await run(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    for (const [words, rightLine] of [
      ["おめでとう", /^おめでとう$/],
      ["お誕生日おめでとう、ゆうこさん", /^(お?誕生日?|お|日|おめでとう、|ゆうこさん)+$/],
      ["身體健康 萬事如意", /^(身體|健康|身體健康|萬事|如意|萬事如意|身體健康 萬事如意)$/],
    ]) {
      const found = await run(linesFor, words);
      assert.ok(found.length > 0 && found.every((line) => rightLine.test(line)), `${height}: ${found}`);
    }
  }
}

/** Runs in the page: where the ink is, in a grid of 8 × 8 over the square at one end of the figure. */
function inkAtEnd([figure, isRight]) {
  const { meteors } = Object.assign(sky, { figure, meteors: 4000 }).snapshot();
  const fromEnd = ({ homeX }) => (isRight ? -homeX : homeX);
  const span = (values) => [Math.min(...values), Math.max(...values)];
  const [top, bottom] = span(meteors.map(({ homeY }) => homeY));
  const [end] = span(meteors.map(fromEnd));
  const cell = (bottom - top) / 8;
  const counts = Array(64).fill(0);
  for (const meteor of meteors) {
    const column = Math.floor((fromEnd(meteor) - end) / cell);
    const row = Math.min(7, Math.floor((meteor.homeY - top) / cell));
    if (column < 8) counts[8 * row + column]++;
  }
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

export async function checkEmoji(run, emojis = ["🖤", "🎓", "♠️", "😀"]) {
  await run(() => void Object.assign(sky.style, { width: "900px", height: "100px" }));
  await run(() => sky.toBlob().then(() => null));
  for (const [words, runs] of [
    ["שלום 🎓 abc 🖤 עיד", [" עיד", "🖤", " abc ", "🎓", "שלום "]],
    ["Hi שלום 🎓 עיד x", ["Hi ", " עיד", "🎓", "שלום ", " x"]],
    ["שלום 🎓🖤", ["🖤", "🎓", "שלום "]],
  ]) {
    assert.deepEqual(await run(linesFor, words), [runs.join("")]);
  }
  for (const emoji of emojis) {
    // In Hebrew and Arabic the first character is on the right. Arabic letters are narrower once they are joined.
    for (const [words, isRight] of [
      [`xxx ${emoji}`, true],
      [`םםם ${emoji}`, false],
      [`${emoji} ففففف`, true],
      [`x\tx ${emoji}`, true],
      [`Now Anna ${emoji}`, true],
    ]) {
      const alone = await run(inkAtEnd, [emoji, isRight]);
      const beside = await run(inkAtEnd, [words, isRight]);
      const inCommon = alone.reduce((sum, share, cell) => sum + Math.min(share, beside[cell]), 0);
      assert.ok(inCommon > 0.85, `${words}: ${inCommon}`);
    }
  }
}

/** Runs in the page: a picture's homes, as text. */
async function homesOf(innerHTML) {
  await Object.assign(sky, { innerHTML, meteors: null }).toBlob();
  return String(sky.snapshot().meteors.map(({ homeX, homeY }) => [homeX, homeY]));
}

/** Han characters have other shapes in Japanese than in Chinese. */
export async function checkLanguages(run) {
  await run(() => void Object.assign(sky, { figure: "直骨海" }));
  const homesIn = async (lang) => {
    await run((lang) => void Object.assign(sky, { lang }), lang);
    return run(homesOf, "");
  };
  assert.ok((await homesIn("ja")) !== (await homesIn("zh-Hans")));
}

export async function checkInlinePictures(run) {
  const svg = (body, attributes = "") => `<svg slot="figure" viewBox="0 0 10 10" ${attributes}>${body}</svg>`;
  const icon = (tile, letter) => `<rect width="10" height="10" rx="2" ${tile}/><path d="M3 2h1v5h3v1H3z" ${letter}/>`;
  await run(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    `<style>
      :root { --tile: #00c } .tile { fill: #00c } .letter { fill: var(--letter, #fff) } .theme { --ink: #fff }
      .ring { fill: none; animation: turn 1ms both } @keyframes turn { to { rotate: 0deg } }
      .waiting { opacity: 0 } .faint { opacity: 0.05 } .filled path { fill: currentColor }
      .filling { animation: fill 1000s } @keyframes fill { from { fill-opacity: 0 } }
      .gone { display: none } .fading { animation: fade 1000s } @keyframes fade { from { opacity: 0 } }
    </style>
    <svg width="0" height="0"><symbol id="icon">${icon('class="tile"', 'fill="var(--ink)"')}</symbol>
    <symbol id="bare">${icon('fill="#00c"', "")}</symbol></svg>`,
  );
  const expected = await run(homesOf, svg(icon('fill="#00c"', 'fill="#fff"')));
  assert.notEqual(await run(homesOf, svg(icon("", ""))), expected);
  for (const html of [
    svg(icon('class="tile"', 'class="letter"')),
    svg(icon('style="fill: var(--tile)"', 'fill="currentColor"'), 'style="color: #fff"'),
    svg(`${icon('class="tile"', 'fill="#fff" class="fading"')}<circle r="6" class="gone"/>`, 'fill="none"'),
    svg(icon('class="tile waiting"', 'class="letter waiting"')),
    svg(icon('class="tile filling"', 'class="letter"')),
    svg(`<!-- icon--big -->${icon('class="tile"', 'class="letter"')}`),
    svg('<use href="#icon"/>', 'class="theme"'),
    svg('<use href="#bare" fill="#fff"/>'),
  ]) {
    assert.ok((await run(homesOf, html)) === expected, html);
  }

  const bar = '<path d="M0 0h10v2H0z"/>';
  const ring = (attributes) => `<circle cx="5" cy="5" r="4" stroke="#000" ${attributes}/>`;
  for (const [styled, plain] of [
    [svg(ring('class="ring"')), svg(ring('fill="none"'))],
    [svg(bar.replace("/>", ' fill="none"/>'), 'class="filled"'), svg(bar)],
    [svg(`${bar}<path d="M0 8h10v2H0z" class="faint"/>`), svg(bar)],
  ]) {
    assert.ok((await run(homesOf, styled)) === (await run(homesOf, plain)), styled);
  }

  const div =
    '<div xmlns="http://www.w3.org/1999/xhtml" style="height:2px;background:conic-gradient(#000,#000)"></div>';
  const withForeign = await run(
    homesOf,
    svg(`${bar}<foreignObject y="8" width="10" height="2">${div}</foreignObject>`),
  );
  assert.ok(withForeign === (await run(homesOf, svg(`${bar}<path d="M0 8h10v2H0z"/>`))), "a <foreignObject>");
}
