// Cutting long work into short tasks.

/** Lets the page run, and goes on in a task of its own. A hidden tab holds back timers and frames, but not messages. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
