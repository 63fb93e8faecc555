// The messages between the page and its thread. The thread works on one call at a time.

import type { ErrorCode } from '../errors.js';
import type { MethodName } from '../methods.js';

export type Request =
  | { type: 'load'; module: WebAssembly.Module }
  // With `reports`, the last argument had an onProgress.
  | { type: 'call'; name: MethodName; args: unknown[]; reports: boolean }
  | { type: 'resume'; proceed: boolean };

export type Answer =
  | { type: 'progress'; progress: unknown }
  | { type: 'result'; value: unknown }
  | { type: 'error'; code: ErrorCode; message: string };

/** A browser's worker or Node's. */
export interface Thread {
  send(request: Request): void;
  /** Whether the thread should keep a Node process running. */
  keepAlive(isBusy: boolean): void;
  terminate(): void;
}

export type Spawn = (onAnswer: (answer: Answer) => void, onCrash: (message: string) => void) => Thread;
