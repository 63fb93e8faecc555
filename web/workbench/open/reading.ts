// Shows a file's lines, with controls that overrule whatever was worked out from them.

import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GAP_WORDS } from '../../table/gaps.js';
import { button, controlRow, type Option, optionsOf, segments, select } from '../../ui/controls.js';
import { counted } from '../../ui/format.js';
import type { Glimpse } from '../files/grid.js';
import type { OpenTable, Reading } from '../inputs.js';
import { describeDoubt } from '../table/decimals.js';
import type { Bounds, DecimalMark, ReadOptions, Separator } from '../table/types.js';
import { notices, scrollBox } from '../ui/pieces.js';
import type { Opener } from './opener.js';

const SEPARATORS = optionsOf<Separator>({
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Bar',
  ' ': 'Spaces',
});
const ENCODINGS = optionsOf({
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16, big-endian',
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
});

type Reread = (changes: ReadOptions) => void;

/** Takes an entry only once it is complete, since each one reads the file again. */
function entry(
  name: string,
  type: 'number' | 'text',
  value: unknown,
  set: (text: string) => void,
): TemplateResult {
  const take = ({ target }: { target: HTMLInputElement }): unknown =>
    target.reportValidity() && set(target.value.trim());
  return html`<label class="control ${type}"><span class="control-name">${name}</span>
    <input type=${type} min=${type === 'number' ? 0 : nothing} .value=${`${value ?? ''}`} @change=${take}></label>`;
}

function controls({ options, glimpse }: Reading, bounds: Partial<Bounds>, reread: Reread): TemplateResult {
  const { encoding, separator, sheet, gapWords = GAP_WORDS } = { ...glimpse?.options, ...options };
  const line = (name: string, key: keyof Bounds): TemplateResult =>
    entry(name, 'number', bounds[key], (text) => reread({ [key]: text ? Number(text) : undefined }));
  const encodings: Option<string | undefined>[] = encoding
    ? ENCODINGS
    : [[undefined, 'Choose…'], ...ENCODINGS];
  return controlRow(
    sheet
      ? nothing
      : select('Encoding', encodings, { value: encoding, set: (encoding) => reread({ encoding }) }),
    separator &&
      select('Separator', SEPARATORS, { value: separator, set: (separator) => reread({ separator }) }),
    line('Header line (0 for none)', 'headerLine'),
    line('First row’s line', 'firstLine'),
    line('Last row’s line', 'lastLine'),
    entry('Gap words, between commas', 'text', gapWords.join(', '), (text) =>
      reread({ gapWords: text.split(/\s*,\s*/) }),
    ),
  );
}

function rawLines(
  { lines }: Glimpse,
  { headerLine, firstLine = 0, lastLine = Infinity }: Partial<Bounds>,
): TemplateResult {
  const rows = lines.map(({ line, text }, at) => {
    const use = line === headerLine ? 'header' : line < firstLine || line > lastLine ? 'skipped' : '';
    const hidden = line - (lines[at - 1]?.line ?? 0) - 1;
    return html`${hidden > 0 ? html`<tr class="skipped"><td colspan="3">⋮ ${counted(hidden, 'more line')}</td></tr>` : nothing}
      <tr class=${use}><th scope="row">${line}</th><td class="use">${use}</td><td>${text}</td></tr>`;
  });
  return scrollBox('The file’s lines', html`<table class="raw">${rows}</table>`, 'lines');
}

/** Shown only for a table with a cell such as 1,234. */
function decimalQuestion({ columns }: OpenTable, reread: Reread): unknown {
  const doubtful = columns.filter(({ doubt }) => doubt);
  const { name, doubt } = doubtful.find((column) => !column.doubt?.mark) ?? doubtful[0] ?? {};
  if (!doubt) return nothing;
  const marks = optionsOf<DecimalMark>({
    point: `Point: ${doubt.text} is ${doubt.readings.point}`,
    comma: `Comma: ${doubt.text} is ${doubt.readings.comma}`,
  });
  return html`${notices([describeDoubt(name, doubt)])}
    ${segments('Decimal mark', marks, { value: doubt.mark, set: (decimalMark) => reread({ decimalMark }) })}`;
}

function sheetChoice({ glimpse }: Reading, opener: Opener): unknown {
  const { sheets = [], options } = glimpse ?? {};
  // Another sheet has other lines.
  const set = (sheet?: string): void =>
    opener.reread({ sheet, headerLine: undefined, firstLine: undefined, lastLine: undefined });
  const names = sheets.map((sheet): Option<string> => [sheet, sheet]);
  return sheets.length > 1 ? controlRow(select('Sheet', names, { value: options?.sheet, set })) : nothing;
}

/** For the file that was refused, if there is one, and otherwise for the open table. */
export function readingPanel(opener: Opener): unknown {
  const { refused, table } = opener;
  const reading = refused ?? table;
  if (!reading) return nothing;
  const reread: Reread = (changes) => opener.reread(changes);
  const read = refused ? undefined : table;
  const bounds = read?.bounds ?? reading.options;
  return html`${sheetChoice(reading, opener)}
    ${read?.notes.length ? html`<p class="caption notes">${read.notes.join('\n')}</p>` : nothing}
    ${read && decimalQuestion(read, reread)} ${notices(read?.warnings ?? [], 'warnings')}
    <details class="fold" .open=${refused ? live(true) : noChange}>
      <summary>How ${reading.name} is read</summary>
      <div class="flow">
        ${controls(reading, bounds, reread)} ${reading.glimpse && rawLines(reading.glimpse, bounds)}
        <div class="row">
          ${button('Guess again', () => opener.open(reading), { disabled: Object.values(reading.options).every((option) => option === undefined) })}
          ${refused && table ? button(`Go back to ${table.name}`, () => opener.dismiss()) : nothing}
        </div>
      </div>
    </details>`;
}
