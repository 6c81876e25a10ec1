// The promise behind `ready`.

export class Readiness {
  #resolve!: (isReady: boolean) => void;
  #answer: boolean | undefined;
  promise = this.#ask();

  /** Undefined makes the answer unknown again. A promise settles only once, so a new answer needs a new one. */
  set(answer: boolean | undefined): void {
    if (answer === this.#answer) return;
    if (this.#answer !== undefined) this.promise = this.#ask();
    this.#answer = answer;
    if (answer !== undefined) this.#resolve(answer);
  }

  #ask(): Promise<boolean> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }
}
