// What a blogger does in WordPress, by mouse and keyboard.

import { painted, visit } from "../../support/harness.js";

/** With less motion a sky starts paused and the editor does not animate, which saves most of a test's work. */
export const STILL = { reducedMotion: "reduce" };

const LAPTOP = { viewport: { width: 1280, height: 900 } };

/** What the browser has asked of any site but the blog. */
export const outsideRequests = [];

/** Logs in on the way to a page of wp-admin. */
export async function logIn(blog, user, path, device = LAPTOP) {
  const page = await visit("about:blank", { ...STILL, ...device, permissions: ["clipboard-read", "clipboard-write"] });
  page.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(blog.url)) outsideRequests.push(request.url());
  });
  // The form moves the focus on a timer, which would scatter what is typed into it.
  await page.request.post(`${blog.url}wp-login.php`, { form: { log: user, pwd: user }, maxRedirects: 0 });
  await page.goto(`${blog.url}wp-admin/${path}`);
  return page;
}

/** The frame that holds the blocks: the page itself, or an iframe in it. */
export async function canvas(page) {
  await page.locator("iframe[name=editor-canvas], .wp-block-post-title").first().waitFor();
  const frame = await page.$("iframe[name=editor-canvas]");
  return frame ? frame.contentFrame() : page.mainFrame();
}

/** A new post by an Author, with the caret in its first paragraph. */
export async function newPost(blog, title, device) {
  const page = await logIn(blog, "author", "post-new.php", device);
  const blocks = await canvas(page);
  await blocks.getByRole("textbox", { name: "Add title" }).click();
  await page.keyboard.type(title);
  await page.keyboard.press("Enter");
  await blocks.locator("p[data-block]:focus").waitFor();
  return page;
}

/** Turns the empty paragraph into a sky, and returns the frame that shows it. */
export async function addSky(page) {
  await page.keyboard.type("/sky");
  await page.getByRole("option", { name: "Night sky" }).click();
  return painted(await canvas(page));
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Returns the post's address. */
export async function publish(page) {
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  const panel = page.getByRole("region", { name: "Editor publish" });
  await panel.getByRole("button", { name: "Publish", exact: true }).click();
  return panel.getByRole("link", { name: "View Post" }).getAttribute("href");
}
