import { type Handle, type Reply, type Trainer, unwrap } from './reply.js';
import type { TableNative } from './table/native.js';
import type { ProgressOptions } from './types.js';

/**
 * Work that pauses to hand over what `onProgress` returned, and goes on with the answer.
 * The main thread answers at once, and a worker waits for the page, so both run the same code.
 */
export type Steps<Result> = Generator<unknown, Result, unknown>;

/** One call of a public method. It owns whatever it makes inside the module. `Native` is a family's functions. */
export class Call<Native = unknown> {
  readonly native: Native & TableNative;
  private readonly handles: Handle[] = [];

  constructor(native: Native & TableNative) {
    this.native = native;
  }

  own<T extends Handle>(reply: Reply<T>): T {
    const handle = unwrap(reply);
    this.handles.unshift(handle);
    return handle;
  }

  release(): void {
    for (const handle of this.handles) handle.delete();
  }
}

/** Gives whether the listener stopped it. */
export function* stepThrough<Progress>(
  trainer: Trainer<Progress, unknown>,
  listener?: (progress: Progress) => unknown,
): Steps<boolean> {
  for (let progress = unwrap(trainer.step()); progress; progress = unwrap(trainer.step())) {
    if (listener && (yield listener(progress)) === false) return true;
  }
  return false;
}

export function* train<Progress, Result>(
  trainer: Trainer<Progress, Result>,
  { onProgress }: ProgressOptions<Progress>,
): Steps<Result> {
  yield* stepThrough(trainer, onProgress);
  return unwrap(trainer.result());
}
