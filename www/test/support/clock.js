// A page's clock, which keeps real time until a test winds it forward.

/**
 * Runs before a page, and gives it `fastForward(seconds, framesPerSecond)`. That runs the animation frames and
 * timeouts of so many seconds in one task, and `performance.now()` stays ahead by as much from then on.
 * After `stopClock()` they run only then.
 * `Date`, `setInterval`, an event's `timeStamp` and CSS animations keep real time.
 */
export function installClock() {
  const { requestAnimationFrame, cancelAnimationFrame, setTimeout, clearTimeout } = window;
  const realNow = performance.now.bind(performance);
  const frames = new Map();
  const timers = new Map();
  let ahead = 0;
  let isStopped = false;
  let fakeNow;
  let lastFakeFrame = 0;

  performance.now = () => fakeNow ?? realNow() + ahead;

  const runFrame = (id, time) => {
    const callback = frames.get(id);
    window.cancelAnimationFrame(id);
    callback?.(time);
  };
  window.requestAnimationFrame = (callback) => {
    const id = requestAnimationFrame((time) => isStopped || runFrame(id, Math.max(time + ahead, lastFakeFrame)));
    frames.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    frames.delete(id);
    cancelAnimationFrame(id);
  };

  const runTimer = (id) => {
    const timer = timers.get(id);
    window.clearTimeout(id);
    timer?.task();
  };
  window.setTimeout = (task, delay = 0, ...args) => {
    const id = setTimeout(() => isStopped || runTimer(id), delay);
    timers.set(id, { task: () => task(...args), due: performance.now() + delay, realId: id });
    return id;
  };
  window.clearTimeout = (id) => {
    clearTimeout(timers.get(id)?.realId ?? id);
    timers.delete(id);
  };

  window.stopClock = () => {
    fakeNow = performance.now();
    isStopped = true;
  };

  window.fastForward = async (seconds, framesPerSecond = 60) => {
    const start = performance.now();
    const count = Math.ceil(seconds * framesPerSecond);
    try {
      for (let frame = 1; frame <= count; frame++) {
        fakeNow = lastFakeFrame = start + (1000 * seconds * frame) / count;
        const due = [...timers].filter(([, { due }]) => due <= fakeNow).sort(([, a], [, b]) => a.due - b.due);
        // Each `await` lets the microtasks run that a browser would run there.
        for (const [id] of due) await runTimer(id);
        for (const id of [...frames.keys()]) await runFrame(id, fakeNow);
      }
    } finally {
      ahead += 1000 * seconds;
      if (!isStopped) fakeNow = undefined;
    }
    for (const [id, timer] of timers) {
      clearTimeout(timer.realId);
      timer.realId = setTimeout(() => isStopped || runTimer(id), timer.due - performance.now());
    }
  };
}
