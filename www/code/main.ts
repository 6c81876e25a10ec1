// The script of the code page: a sky beside the Rust that moves it.

import type { StarWellElement } from "starwell";
import { queryFor } from "../shared/opening.js";
import { offerActions } from "./actions.js";
import { tellWhenPaused } from "./captions.js";
import { playDemo } from "./demo.js";
import { find } from "./dom.js";
import { offerFiles } from "./files.js";
import { showLaws } from "./laws.js";
import { Tabs } from "./tabs.js";
import { givenTo, Values } from "./values.js";
import { keepVisit, keptVisit } from "./visit.js";

const sky = find<StarWellElement>("star-well");

const query = queryFor(sky);
for (const [name, text] of query) sky.setAttribute(name, text);
const authors = givenTo(sky);

if (window.top !== window) {
  // The host has a heading and a main landmark of its own.
  find("h1").setAttribute("role", "none");
  find("main").replaceWith(...find("main").children);
} else if (!query.has("touch")) {
  sky.setAttribute("touch", "drag");
}

const kept = keptVisit();
const tabs = new Tabs(kept?.tab);
offerFiles();
customElements.whenDefined("star-well").then(() => {
  // A random seed is now this page's own.
  authors.set("seed", String(sky.seed));
  const values = new Values(sky, kept ?? { authors, readers: new Map() });
  keepVisit(values, tabs);
  showLaws(sky, values);
  offerActions(values);
  tellWhenPaused(sky);
  // A secret is for the reader to find.
  if (!(sky.secret && sky.figure)) playDemo(sky);
});
