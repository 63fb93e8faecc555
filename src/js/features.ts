import { InitlabError } from './errors.js';

export interface ProbeNative {
  /** a² + b², by SIMD. */
  sumOfSquares(a: number, b: number): number;
}

/** A module with one function, which takes and gives nothing and has these instructions. */
function probe(instructions: number[]): Uint8Array<ArrayBuffer> {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const signature = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  const body = [0, ...instructions, 11];
  return Uint8Array.from([...header, ...signature, 10, body.length + 2, 1, body.length, ...body]);
}

const FEATURES = {
  // i32.const 0, i8x16.splat, drop
  SIMD: [65, 0, 253, 15, 26],
  // try, catch_all, end
  'exception handling': [6, 64, 25, 11],
};

export function checkFeatures(): void {
  const missing =
    typeof WebAssembly === 'object'
      ? Object.entries(FEATURES)
          .filter(([, instructions]) => !WebAssembly.validate(probe(instructions)))
          .map(([name]) => `WebAssembly ${name}`)
      : ['WebAssembly'];
  if (missing.length > 0) {
    throw new InitlabError(
      'unsupported',
      `this browser or runtime lacks ${missing.join(' and ')}; initlab needs Chrome 98, Firefox 100, Safari 16.4 or Node 20, or later`,
    );
  }
  if (typeof TextDecoder === 'undefined') {
    throw new InitlabError(
      'unsupported',
      "this runtime lacks TextDecoder; under Jest's jsdom, first set globalThis.TextDecoder to that of node:util",
    );
  }
}

/** An engine may accept SIMD and then compute wrong numbers with it. */
export function checkArithmetic(native: ProbeNative): void {
  if (native.sumOfSquares(1.5, -2.5) !== 8.5) {
    throw new InitlabError(
      'unsupported',
      'this browser or runtime computes wrong numbers with WebAssembly SIMD; update it',
    );
  }
}
