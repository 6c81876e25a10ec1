import type { Shadow } from "./shadow.js";

/** The element in one document, for as long as it is there. Every part of the mount gets this. */
export interface Context {
  host: HTMLElement;
  shadow: Shadow;
  /** The element's own window, which need not be the script's. */
  hostWindow: Window & typeof globalThis;
  /** Call it when anything has changed. The element then brings every part up to date. */
  update(): void;
  /** Adds a listener until the end. `types` are separated by spaces. */
  on<Type extends Event>(target: EventTarget | null, types: string, listener: Listener<Type>, options?: Options): void;
  onEnd(task: () => void): void;
  end(): void;
}

type Listener<Type> = (event: Type) => unknown;
type Options = AddEventListenerOptions;

export function createContext(place: Pick<Context, "host" | "shadow" | "hostWindow" | "update">): Context {
  const ending = new AbortController();
  const { signal } = ending;
  return {
    ...place,
    on(target, types, listener, options) {
      for (const type of types.split(" ")) {
        target?.addEventListener(type, listener as never, { ...options, signal });
      }
    },
    onEnd: (task) => signal.addEventListener("abort", task),
    end: () => ending.abort(),
  };
}
