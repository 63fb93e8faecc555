// An array of numbers is stored as its bytes, in Base64. That is exact, and about half as long as its digits.

import { isRecord } from '../input/checks.js';

/**
 * The bytes of IEEE 754 numbers, least significant first, as every platform with WebAssembly holds them. A long
 * array that single precision holds exactly takes the second form, which leaves out its zeros: `kept` has a bit
 * for each of its `length` entries.
 */
type PackedArray = { float64: string } | { float32: string; kept: string; length: number };

/** A multiple of three, so that the pieces join without padding, and few enough to pass as arguments. */
const BYTES_AT_ONCE = 3 * 4096;
/** A shorter array would save little. */
const SHORTEST_SPARSE = 64;

function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let text = '';
  // Spreading the bytes would go through an iterator, which is several times slower.
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE)
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_AT_ONCE)));
  return text;
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function pack(numbers: Float64Array): PackedArray {
  const { length } = numbers;
  if (length < SHORTEST_SPARSE || numbers.some((value) => Math.fround(value) !== value))
    return { float64: toBase64(numbers) };
  const kept = new Uint8Array(Math.ceil(length / 8));
  const others = numbers.filter((value, at) => {
    const isKept = !Object.is(value, 0);
    kept[at >> 3] |= +isKept << (at & 7);
    return isKept;
  });
  // The keys are in the order of a sort, as the file's checksum needs.
  return { float32: toBase64(Float32Array.from(others)), kept: toBase64(kept), length };
}

function unpackSparse({ float32, kept, length }: Record<string, unknown>): Float64Array {
  const others = new Float32Array(fromBase64(float32 as string).buffer);
  const bits = fromBase64(kept as string);
  if (bits.length !== Math.ceil((length as number) / 8))
    throw new Error('its length is not that of its bits');
  const numbers = new Float64Array(length as number);
  let next = 0;
  for (let at = 0; at < numbers.length; at++) {
    if ((bits[at >> 3] >> (at & 7)) & 1) numbers[at] = others[next++];
  }
  return numbers;
}

/** A copy of parsed JSON with every packed array unpacked. Throws if one is damaged. */
export function unpackAll(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unpackAll);
  if (!isRecord(value)) return value;
  if (typeof value.float64 === 'string') return new Float64Array(fromBase64(value.float64).buffer);
  if (typeof value.float32 === 'string') return unpackSparse(value);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, unpackAll(part)]));
}

/** How many numbers lie in the arrays that a value would have packed. */
export function packedCount(value: unknown): number {
  if (value instanceof Float64Array) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce<number>((sum, part) => sum + packedCount(part), 0);
}
