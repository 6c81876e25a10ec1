// The crate's whole source, a file at a time, in place of the laws.

import { find, findAll } from "./dom.js";

/** See scripts/lib/code.ts. */
declare const SOURCE_PATHS: string[];

/** Each file's highlighted HTML, once dist/code-source.js has run. */
declare const starwellSource: Record<string, string>;

let loading: Promise<unknown> | undefined;

/** With a classic script, since a page on file:// or in a sandbox can fetch and import nothing. */
async function sourceOf(path: string): Promise<string> {
  loading ??= new Promise((onload, onerror) => {
    const src = "../../dist/code-source.js";
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  try {
    await loading;
    return starwellSource[path] ?? "";
  } catch {
    loading = undefined;
    return "The source could not be loaded. Choose a file to try again.";
  }
}

export function offerFiles(): void {
  const menu = find<HTMLSelectElement>("#files");
  const laws = find("#laws");
  const file = find("#file");
  const crate = Object.assign(document.createElement("optgroup"), { label: "The whole crate" });
  crate.append(...SOURCE_PATHS.map((path) => new Option(path)));
  menu.append(crate);

  const open = async (path: string): Promise<void> => {
    menu.value = path;
    const html = path ? await sourceOf(path) : "";
    if (menu.value !== path) return;
    laws.hidden = Boolean(path);
    file.hidden = !path;
    find("#file code").innerHTML = html;
    file.setAttribute("aria-label", path);
    file.scrollTo(0, 0);
  };
  menu.addEventListener("change", () => open(menu.value));
  for (const button of findAll("[data-open]")) {
    button.addEventListener("click", () => {
      menu.focus();
      open(button.dataset.open ?? "");
    });
  }
}
