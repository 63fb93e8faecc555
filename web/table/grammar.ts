type DecimalMark = 'point' | 'comma';

/** A cell's value under each decimal mark: NaN where that mark makes no sense of it. */
export type Readings = Record<DecimalMark, number>;

const NO_NUMBER: Readings = { point: Number.NaN, comma: Number.NaN };
const ZERO: Readings = { point: 0, comma: 0 };

/** Plain digits, thousands in threes, or India's groups of two; then a fraction and an exponent. */
function grammar(decimal: string, thousands: string): RegExp {
  const grouped = `[1-9]\\d{0,2}(?:[${thousands} '’]\\d{3})+|[1-9]\\d?(?:[${thousands}]\\d\\d)+[${thousands}]\\d{3}`;
  return new RegExp(`^(?=[${decimal}]?\\d)(\\d*|${grouped})(?:[${decimal}](\\d*))?(?:[eE]([-+]?\\d+))?$`);
}

const GRAMMARS = { point: grammar('.', ','), comma: grammar(',', '.') };
// Most cells are of this form: no thousands mark, and no three decimals that could pass for a group.
const PLAIN = /^-?(\d+(\.(\d\d?|\d{4,}))?|0\.\d{3})$/;

function magnitude(digits: string, mark: DecimalMark, shift: number): number {
  const match = GRAMMARS[mark].exec(digits);
  if (!match) return Number.NaN;
  const [, whole, fraction = '', exponent = 0] = match;
  return Number(`${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) + shift}`);
}

export function readNumber(text: string): Readings {
  if (PLAIN.test(text)) return { point: Number(text), comma: text.includes('.') ? Number.NaN : Number(text) };
  // Accounts write zero as a currency sign and a dash.
  if (!/\d/.test(text)) return /^(\p{Sc} ?[-–]|[-–] ?\p{Sc})$/u.test(text) ? ZERO : NO_NUMBER;
  const bare = text.replace(/[−–‐‑]/g, '-').replace(/ ?\p{Sc} ?/u, '');
  const negative = /^- ?(.*)$|^(.*)-$|^\((.*)\)$/.exec(bare);
  const unsigned = negative ? (negative[1] ?? negative[2] ?? negative[3]) : bare.replace(/^\+/, '');
  const digits = unsigned.replace(/ ?%$/, '');
  const under = (mark: DecimalMark): number => {
    const size = magnitude(digits, mark, digits === unsigned ? 0 : -2);
    return Number.isFinite(size) ? (negative ? -size : size) : Number.NaN;
  };
  return { point: under('point'), comma: under('comma') };
}
