// Handing a file to the author.

/** Milliseconds. A browser may still be reading a download well after the click. */
const DOWNLOAD_LIFE = 60_000;

/** Saves `file` under `stem` and the extension of its type, and says so. */
export function save(file: Blob, stem: string): string {
  const href = URL.createObjectURL(file);
  const download = `${stem}.${extensionOf(file)}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
  return `Saved ${download}, ${sizeOf(file.size)}.`;
}

function extensionOf(file: Blob): string | undefined {
  const [, subtype] = file.type.split(/[/;]/);
  return subtype === "javascript" ? "js" : subtype;
}

export function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
