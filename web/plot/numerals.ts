/** A hyphen is too short to read as a sign, so text on show has U+2212 in its place. */
export function withMinusSign(numeral: string | number): string {
  return String(numeral).replaceAll('-', '−');
}
