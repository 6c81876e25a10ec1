// This site's files, as another page refers to them.

/** The text of dist/starwell.js, which the build puts here. */
declare const STARWELL_SCRIPT: string;

export const SCRIPT = STARWELL_SCRIPT;

const bytes = Array.from(new TextEncoder().encode(SCRIPT), (byte) => String.fromCharCode(byte));
export const SCRIPT_AS_ADDRESS = `data:text/javascript;charset=utf-8;base64,${btoa(bytes.join(""))}`;

export function addressOf(path: string): string {
  return new URL(`../../${path}`, location.href).href;
}

export const IS_LOCAL = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
