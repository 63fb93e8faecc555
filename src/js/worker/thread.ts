// Runs inside the worker. It is bundled as one classic script, which gets its WebAssembly from the page.

import { execute } from '../assemble.js';
import { InitlabError, messageOf } from '../errors.js';
import { instantiate } from '../instantiate.js';
import { labMethods } from '../lab.js';
import type { TableNative } from '../table/native.js';
import type { Answer, Request } from './protocol.js';

// The worker's own scope. In Node, node.ts makes it the port to the parent, which has the same methods.
const port = self as unknown as MessagePort;

let native: Promise<TableNative>;
let resume: (proceed: boolean) => void;

function answer(message: Answer, transfer: Transferable[] = []): void {
  port.postMessage(message, transfer);
}

function report(callback: string, progress: unknown): Promise<boolean> {
  return new Promise((resolve) => {
    resume = resolve;
    answer({ type: 'progress', callback, progress });
  });
}

/** Moving the buffers spares the page a copy. Plain arrays hold none. */
function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value && !Array.isArray(value)
    ? Object.values(value).flatMap(buffersIn)
    : [];
}

async function serve(request: Request): Promise<void> {
  if (request.type === 'resume') return resume(request.proceed);
  if (request.type === 'load') {
    native = instantiate(request.module);
    // Each call reports a failure to load.
    native.catch(() => {});
    return;
  }
  const ready = await native;
  if (request.type === 'greet') return answer({ type: 'result', value: undefined });
  const options = request.args.at(-1) as Record<string, unknown>;
  for (const name of request.callbacks) options[name] = (progress: unknown) => report(name, progress);
  const steps = execute(ready, labMethods[request.name], request.args);
  let step = steps.next();
  while (!step.done) step = steps.next(await step.value);
  answer({ type: 'result', value: step.value }, [...new Set(buffersIn(step.value))]);
}

function answerWithError(error: unknown): void {
  // Spreading an error leaves out its message and its stack, which are not enumerable.
  const {
    name: _,
    code,
    ...fault
  } = error instanceof InitlabError ? error : { name: '', code: 'worker-failed' as const };
  answer({ type: 'error', code, message: messageOf(error), fault });
}

port.addEventListener('message', ({ data }) => serve(data).catch(answerWithError));
