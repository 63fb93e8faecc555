import text from '#core/wasm';

const BYTE_VALUES = 256;

/** Each is written as a '!' for each whole 92 in it, and then the rest, counted from '#'. */
function numbersInText(): Uint8Array<ArrayBuffer> {
  const numbers = new Uint8Array(text.length);
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 35;
    numbers[count] += digit < 0 ? 92 : digit;
    if (digit >= 0) count++;
  }
  return numbers.subarray(0, count);
}

/**
 * The binary, from the text that scripts/lib/bundle.mjs embeds: every value of a byte, commonest first, and then each
 * byte's place in that list. Base64 would split bytes across characters, which makes it a quarter larger when gzipped.
 */
export function embeddedBytes(): Uint8Array<ArrayBuffer> {
  const numbers = numbersInText();
  const bytes = numbers.subarray(BYTE_VALUES);
  for (let i = 0; i < bytes.length; i++) bytes[i] = numbers[bytes[i]];
  return bytes;
}
