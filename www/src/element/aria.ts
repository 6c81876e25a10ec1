// The attributes that the element gives itself, for assistive technology and the keyboard.

const DEFAULT_NAME = "Night sky";

export const OWN_ATTRIBUTES = ["role", "aria-label", "tabindex"];

/** Returns the function that writes them. It leaves alone whatever the page has given. */
export function createAria(host: HTMLElement): (name: string, isTabStop: boolean) => void {
  const write = (attribute: string, text: string): void => {
    if (host.getAttribute(attribute) !== text) host.setAttribute(attribute, text);
  };
  let lastName = DEFAULT_NAME;
  let mustRefocus = false;
  // Chromium takes focus away when a morph removes the tabindex.
  host.addEventListener("blur", () => {
    mustRefocus = !host.hasAttribute("tabindex");
  });
  return (name, isTabStop) => {
    write("role", host.getAttribute("role") ?? "group");
    // A clone of the element inherits the default name and a tabindex of 0, so those count as ours.
    const isOurs = [null, DEFAULT_NAME, lastName].includes(host.getAttribute("aria-label"));
    lastName = name || DEFAULT_NAME;
    if (isOurs) write("aria-label", lastName);

    const hasPageTabIndex = Boolean(Number(host.getAttribute("tabindex")));
    if (hasPageTabIndex) return;
    if (isTabStop) write("tabindex", "0");
    else host.removeAttribute("tabindex");
    if (isTabStop && mustRefocus) host.focus({ preventScroll: true });
    mustRefocus = false;
  };
}
