// The messages between the page and its thread. The thread works on one call at a time.

import type { ErrorCode, TableFault } from '../errors.js';

export type Request =
  | { type: 'load'; module: WebAssembly.Module }
  // Answered once the WebAssembly has started.
  | { type: 'greet' }
  // `callbacks` names the functions that were taken out of the last argument.
  | { type: 'call'; name: string; args: unknown[]; callbacks: string[] }
  | { type: 'resume'; proceed: boolean };

export type Progress = { type: 'progress'; callback: string; progress: unknown };

export type Answer =
  | Progress
  | { type: 'result'; value: unknown }
  | { type: 'error'; code: ErrorCode; message: string; fault: Partial<TableFault> };

/** A browser's worker or Node's. */
export interface Thread {
  send(request: Request): void;
  /** Whether the thread should keep a Node process running. */
  keepAlive(isBusy: boolean): void;
  terminate(): void;
}

export type Spawn = (onAnswer: (answer: Answer) => void, onCrash: (message: string) => void) => Thread;
