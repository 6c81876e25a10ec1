// The package's Sky. What wasm cannot refuse safely is refused here: a throw from Rust does not unwind its stack.

import { OPTIONS, type OptionName, PRESETS, type PresetName } from "../generated/options.js";
import { Sky as RustSky } from "../generated/starwell.js";
import { packColor, parseColor } from "../shared/colors.js";
import { presetValues, presetWords } from "../shared/presets.js";
import { OPTION_NAMES } from "../shared/read.js";
import { isLoaded } from "./core/wasm.js";

/** Pixels. A figure's picture is copied into wasm's memory, which never shrinks. */
const LARGEST_PICTURE = 2048 * 2048;

/** The last number of a change, for the wasm. */
const GIVEN = 1;
const DEFAULT = 0;

/** An editor offers these names, and any other string still compiles. */
type OrAnyString<Name extends string> = Name | (string & {});

/** Throws unless an argument is what is `wanted`. */
function need(isRight: boolean, wanted: string): void {
  if (!isRight) throw new Error(`Sky needs ${wanted}`);
}

/** `call` shows the arguments. A number that is not finite passes, and the wasm ignores it. */
function needNumbers(call: string, ...given: unknown[]): void {
  const areNumbers = given.every((each) => typeof each === "number");
  need(areNumbers, `a number for each argument of ${call}`);
}

function needName(table: object, name: unknown, kind: string): void {
  if (typeof name === "string" && Object.hasOwn(table, name)) return;
  throw new Error(`Sky has no ${kind} named ${typeof name === "string" ? name : typeof name}`);
}

function colorFor(name: string, value: unknown): number {
  const color = parseColor(value);
  if (!color) throw new Error(`Sky needs a CSS colour for ${name}`);
  return packColor(color);
}

function numberFor(name: string, value: unknown): number {
  need(Number.isFinite(value), `a finite number for ${name}`);
  return value as number;
}

/**
 * A sky on a 2D canvas. Call `tick` and `draw` once a frame, and `free` when it is done with.
 * A missing argument, or one of the wrong kind, throws.
 */
export class Sky {
  #inner: RustSky | undefined;
  readonly #given = new Set<OptionName>(["seed"]);

  static {
    const { dispose } = Symbol as { dispose?: symbol };
    if (dispose) Reflect.set(Sky.prototype, dispose, Sky.prototype.free);
  }

  /** A sky of the canvas's size. With no seed it is a random one. Throws if the canvas cannot give a 2D context. */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, seed?: number) {
    need(isLoaded, "`await init()` first");
    need(typeof canvas?.getContext === "function", "a canvas for new Sky(canvas, seed)");
    need(typeof (seed ?? 0) === "number", "a number, or nothing, for the seed of new Sky(canvas, seed)");
    this.#inner = new RustSky(canvas as HTMLCanvasElement, seed);
  }

  /** Stretches the same sky over a box in CSS pixels, and sizes the canvas's backing store. */
  resize(width: number, height: number, pixelRatio: number): void {
    needNumbers("resize(width, height, pixelRatio)", width, height, pixelRatio);
    this.#sky.resize(width, height, pixelRatio);
  }

  /**
   * Replaces the defaults with those of one preset, or of several, as in "galaxy elastic".
   * Options that are set win over them. Throws on an unknown name.
   */
  preset(names: OrAnyString<PresetName>): void {
    const sky = this.#sky;
    const words = typeof names === "string" ? presetWords(names) : [];
    need(words.length > 0, "a name for preset(names)");
    for (const name of words) needName(PRESETS, name, "preset");
    const preset = presetValues(names);
    const changes: number[] = [];
    for (const [row, option] of OPTION_NAMES.entries()) {
      const value = preset[option] ?? OPTIONS[option].default;
      if (typeof value === "number" && !this.#given.has(option)) changes.push(row, value, DEFAULT);
    }
    sky.update(new Float64Array(changes));
  }

  /**
   * Sets an option, clamped to its range, and returns the value in force. A colour is CSS text.
   * Throws on an unknown name, a number that is not finite, or text that is no colour.
   */
  set<Value extends number | string>(
    name: OrAnyString<OptionName>,
    value: Value,
  ): Value extends number ? number : string {
    const sky = this.#sky;
    needName(OPTIONS, name, "option");
    const isColor = OPTIONS[name as OptionName].unit === "Color";
    const number = isColor ? colorFor(name, value) : numberFor(name, value);
    const row = OPTION_NAMES.indexOf(name as OptionName);
    this.#given.add(name as OptionName);
    sky.update(Float64Array.of(row, number, GIVEN));
    const inForce = isColor ? `#${number.toString(16).padStart(8, "0")}` : sky.value(row);
    return inForce as never;
  }

  /**
   * Gives the meteors homes in the ink of a picture, or with `null` those of the seed again. A secret shows only
   * near a well. Returns whether there is ink. Throws on a picture of over 2048 × 2048 pixels.
   */
  figure(picture: ImageData | null, isSecret = false): boolean {
    const isPicture = picture === null || ArrayBuffer.isView(picture?.data);
    need(isPicture, "an ImageData, or null, for the picture of figure(picture, isSecret)");
    need(typeof isSecret === "boolean", "true or false for isSecret");
    const data = picture?.data ?? [];
    const width = picture?.width ?? 0;
    need(data.length <= 4 * LARGEST_PICTURE, "a figure of at most 2048 × 2048 pixels");
    return this.#sky.figure(new Uint8Array(data), width, isSecret);
  }

  /** Moves a pointer. A new id gets a well, unless there are ten. A non-finite position is ignored. */
  point(id: number, x: number, y: number): void {
    needNumbers("point(id, x, y)", id, x, y);
    this.#sky.point(id, x, y);
  }

  /** Takes a pointer away. Its well stops pulling at once. */
  release(id: number): void {
    needNumbers("release(id)", id);
    this.#sky.release(id);
  }

  /** Runs the steps of 1/60 s that are due, and carries the rest. One call counts for at most 0.1 s. */
  tick(seconds: number): void {
    needNumbers("tick(seconds)", seconds);
    this.#sky.tick(seconds);
  }

  /** Paints the whole canvas. Throws if there is no memory for that. */
  draw(): void {
    this.#sky.draw();
  }

  /**
   * A copy of the meteors, five numbers each: x, y, homeX, homeY, and held (0 or 1).
   * An open figure's come first, and the loose ones of the rest of the sky follow.
   */
  meteors(): Float32Array {
    return this.#sky.meteors();
  }

  /** A copy of the wells that have a pointer, two numbers each: x and y. */
  wells(): Float32Array {
    return this.#sky.wells();
  }

  /** How many meteors are held. */
  get held(): number {
    return this.#sky.held;
  }

  /** Whether every meteor is home and all moves so slowly that 20 paints a second will do. */
  get resting(): boolean {
    return this.#sky.resting;
  }

  /** Frees its memory for other skies. After this every member throws. */
  free(): void {
    this.#sky.free();
    this.#inner = undefined;
  }

  get #sky(): RustSky {
    if (!this.#inner) throw new Error("Sky cannot be used after free()");
    return this.#inner;
  }
}
