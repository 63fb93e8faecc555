const MOST_ENTRIES_ON_A_LINE = 2;

/** A value as JavaScript source. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string') return /^[\w -]*$/.test(value) ? `'${value}'` : JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).map(([name, entry]) => `${name}: ${literal(entry)}`);
  return entries.length > MOST_ENTRIES_ON_A_LINE
    ? `{\n  ${entries.join(',\n  ')},\n}`
    : `{ ${entries.join(', ')} }`;
}

/** The opening of every figure's code: the import, the data and the loaded package. */
export function preamble(imports: string, data: Record<string, unknown>): string {
  const constants = Object.entries(data).map(([name, value]) => `const ${name} = ${literal(value)};`);
  const lines = [`import { ${imports} } from 'initlab';`, '', ...constants, '', 'const lab = await load();'];
  return lines.join('\n');
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
