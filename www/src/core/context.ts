/** Where an element is, for as long as it is in that document. */
export interface Context {
  host: HTMLElement;
  /** The element's own window, which need not be the script's. */
  view: Window & typeof globalThis;
  /** Runs a task when the element leaves. */
  onLeave(task: () => void): void;
  /** Adds a listener until then. */
  on<Type extends Event>(
    target: EventTarget | null,
    types: string,
    listener: (event: Type) => unknown,
    options?: AddEventListenerOptions,
  ): void;
}

export function createContext(host: HTMLElement, view: Context["view"], signal: AbortSignal): Context {
  return {
    host,
    view,
    onLeave: (task) => signal.addEventListener("abort", task),
    on(target, types, listener, options) {
      for (const type of types.split(" "))
        target?.addEventListener(type, listener as EventListener, { ...options, signal });
    },
  };
}
