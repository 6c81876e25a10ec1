// The promise behind `ready`.

export class Readiness {
  promise!: Promise<boolean>;
  #resolve: ((isReady: boolean) => void) | undefined;
  #answer: boolean | undefined;

  constructor() {
    this.renew();
  }

  /** Makes the answer unknown again. Whoever is still waiting goes on waiting. */
  renew(): void {
    if (this.#resolve && this.#answer === undefined) return;
    this.#answer = undefined;
    this.promise = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** A promise is settled only once, so a sky that fails late needs a new one. */
  settle(isReady: boolean): void {
    if (isReady === this.#answer) return;
    this.renew();
    this.#answer = isReady;
    this.#resolve?.(isReady);
  }
}
