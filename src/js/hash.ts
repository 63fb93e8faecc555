/** Gives the 32-bit FNV-1a hash of `length` codes. Saved files hold such hashes, so it must never change. */
export function fnv1a(length: number, codeAt: (index: number) => number): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < length; i++) hash = Math.imul(hash ^ codeAt(i), 0x01000193);
  return hash >>> 0;
}
