// Seeded posts, as people type them and as editors store them.

export const shortcodeBlock = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`;
export const paragraph = (text) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`;

/** Each way in which a post can hold a text that was typed with these line breaks. */
export const EDITORS = {
  "the classic editor": (text) => text.replaceAll("\n", "\r\n"),
  "a shortcode block": shortcodeBlock,
  "a paragraph": (text) => paragraph(text.replaceAll("\n", "<br>").replaceAll("\u00a0", "&nbsp;")),
  "a paragraph for each line": (text) => text.split("\n").map(paragraph).join("\n\n"),
};

/** Where each holds a numbered word, so that a test can tell which are left. */
const PROSE = [
  "W",
  "my secretary W",
  "a secret W",
  "it's W",
  "the boys' W",
  'she wrote ["good W"]',
  "she wrote [“good W”]",
  "[‘good W’]",
  "[« W »]",
  '["привет W"]',
  '"W"',
  '6" W',
  "“W”",
  "[W]",
  "W ;]",
  "W :[",
  "W &lt;3",
  "x = W",
  "<strong>W</strong>",
  '<a href="#top" title="a [b]">W</a>',
  "<em>[W]</em>",
  "\\o/ W",
];

const WORDS = [
  "Mum’s",
  "60",
  "<3",
  "<Anna>",
  "a>b",
  ":]",
  ":[",
  "[x]",
  "\\o/",
  "&",
  "星",
  "🌙",
  "1/2",
  "山田\u3000太郎",
];
const QUOTES = ['""', "“”", "””", "„“", "«»", '“"', "‘’", "''"].map((pair) => [...pair]);
const SPACES = [" ", " ", "  ", "\u00a0", "\u2009", "\n", " \n"];
const FORMATS = [
  ["<strong>", "</strong>"],
  ["<sup>", "</sup>"],
  ['<mark style="color:#f00" class="has-inline-color">', "</mark>"],
  ['<a href="#x">', "</a>"],
];

/** What can go wrong with `[starwell seed=7 figure="words" secret]`. Each gets the words, and " secret" or nothing. */
export const TYPOS = {
  "an open quote": (words, secret) => `[starwell seed=7 figure="${words}${secret}]`,
  "an open curly quote": (words, secret) => `[starwell figure=“${words}${secret} seed=“7”]`,
  "two kinds of quote": (words, secret) => `[starwell figure='${words}"${secret}]`,
  "no first quote": (words, secret) => `[starwell figure=${words}"${secret}]`,
  "a comma": (words, secret) => `[starwell figure=“${words}”, seed=“7”${secret}]`,
  "no space": (words, secret) => `[starwell figure="${words}"seed=7${secret}]`,
  "no equals sign": (words, secret) => `[starwell figure "${words}"${secret}]`,
  "a misspelt secret": (words, secret) => `[starwell figure="${words}"${secret && " secrt"} seed=7 folowers=6]`,
  "no closing bracket": (words, secret) => `[starwell seed=7 figure="${words}"${secret}`,
  "a brace": (words, secret) => `[starwell${secret} figure=“${words}”}`,
};

/** Makes the parts of a post. The same seed gives the same ones. */
export function typist(seed) {
  let state = seed;
  let count = 0;

  function below(limit) {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pick = (list) => list[below(list.length)];
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const formatted = (text) => (below(4) === 0 ? pick(FORMATS).join(text) : text);
  const quoted = (text) => pick(QUOTES).join(text);
  const prose = () => some(5, () => pick(PROSE).replace("W", `word${count++}z`)).join(" ");

  /** A shortcode with no mistake, and the attributes that its sky must have. */
  function wellFormed() {
    const words = ["Zelda", ...some(3, () => pick(WORDS))];
    const sky = { seed: String(below(100)), figure: words.join(" ") };
    const figure = words.map(formatted).join(pick([" ", "\u00a0"]));
    const attributes = [
      `seed${pick(["=", " = "])}${pick([sky.seed, quoted(sky.seed)])}`,
      `${formatted("figure")}=${formatted(quoted(figure))}`,
    ];
    if (below(2) === 0) {
      sky.background = pick(["#301020", "rgb(1,2,3)"]);
      attributes.splice(below(3), 0, `background=${pick([sky.background, quoted(sky.background)])}`);
    }
    if (below(2) === 0) {
      sky.secret = "";
      attributes.splice(below(3), 0, formatted(pick(["secret", 'secret=""'])));
    }
    const name = formatted(pick(["starwell", "starwell", "Starwell", " starwell"]));
    const text = attributes.map((attribute) => pick(SPACES) + attribute).join("");
    return { text: `[${name}${text}${pick(["", "", " /", pick(SPACES)])}]`, sky };
  }

  /** Paragraphs of prose round this line. */
  function postWith(line) {
    const write = pick(Object.values(EDITORS));
    const paragraphs = [...some(2, prose), line, ...some(3, prose)];
    return paragraphs.map((text) => write(text)).join("\n\n");
  }

  return { pick, prose, wellFormed, postWith };
}
