// An array of numbers is stored as its bytes, in Base64. That is exact, and about half as long as its digits.

import { isRecord } from '../input/checks.js';

/** The bytes of IEEE 754 doubles, least significant first, as every platform with WebAssembly holds them. */
interface PackedArray {
  float64: string;
}

/** A multiple of three, so that the pieces join without padding, and few enough to pass as arguments. */
const BYTES_AT_ONCE = 3 * 4096;

export function pack(numbers: Float64Array): PackedArray {
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  let float64 = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE)
    float64 += btoa(String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE)));
  return { float64 };
}

function unpack({ float64 }: PackedArray): Float64Array {
  const text = atob(float64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float64Array(bytes.buffer);
}

/** A copy of parsed JSON with every packed array unpacked. Throws if one is damaged. */
export function unpackAll(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unpackAll);
  if (!isRecord(value)) return value;
  if (typeof value.float64 === 'string') return unpack({ float64: value.float64 });
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, unpackAll(part)]));
}
