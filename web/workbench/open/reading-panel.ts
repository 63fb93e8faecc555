// Shows a file's lines, with controls that overrule whatever was worked out from them.

import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GAP_WORDS } from '../../table/gaps.js';
import type { DecimalMark } from '../../table/numbers.js';
import type { Separator } from '../../table/split.js';
import { button, controlRow, type Option, optionsOf, segments, select } from '../../ui/controls.js';
import { counted } from '../../ui/format.js';
import type { FilePreview } from '../files/grid.js';
import { describeAmbiguity } from '../table/numeric.js';
import type { Bounds, ReadOptions } from '../table/types.js';
import { notices } from '../ui/messages.js';
import { scrollBox } from '../ui/tables.js';
import type { OpenTable, Reading } from './open-table.js';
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
  'koi8-r': 'Cyrillic (KOI8)',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese (EUC)',
  'euc-kr': 'Korean',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
});

type Reread = (changes: ReadOptions) => void;

/** Takes an entry only once it is complete, since each one reads the file again. */
function field(
  name: string,
  type: 'number' | 'text',
  value: unknown,
  set: (text: string) => void,
): TemplateResult {
  const take = ({ target }: { target: HTMLInputElement }): void => {
    if (target.reportValidity()) set(target.value.trim());
  };
  return html`<label class="control ${type}"><span class="control-name">${name}</span>
    <input type=${type} min=${type === 'number' ? 0 : nothing} .value=${`${value ?? ''}`} @change=${take}></label>`;
}

function controls(
  { options, filePreview }: Reading,
  bounds: Partial<Bounds>,
  reread: Reread,
): TemplateResult {
  const { encoding, separator, gapWords = GAP_WORDS } = { ...filePreview?.options, ...options };
  const lineField = (name: string, key: keyof Bounds): TemplateResult =>
    field(name, 'number', bounds[key], (text) => reread({ [key]: text ? Number(text) : undefined }));
  const encodings: Option<string | undefined>[] = encoding
    ? ENCODINGS
    : [[undefined, 'Choose…'], ...ENCODINGS];
  return controlRow(
    filePreview && !encoding
      ? nothing
      : select('Encoding', encodings, { value: encoding, set: (encoding) => reread({ encoding }) }),
    separator &&
      select('Separator', SEPARATORS, { value: separator, set: (separator) => reread({ separator }) }),
    lineField('Header line (0 for none)', 'headerLine'),
    lineField('First row’s line', 'firstLine'),
    lineField('Last row’s line', 'lastLine'),
    field('Gap words, between commas', 'text', gapWords.join(', '), (text) =>
      reread({ gapWords: text.split(/\s*,\s*/) }),
    ),
  );
}

function useOfLine(
  line: number,
  { headerLine, firstLine = 0, lastLine = Infinity }: Partial<Bounds>,
): string {
  if (line === headerLine) return 'header';
  return line < firstLine || line > lastLine ? 'skipped' : '';
}

function rawLines({ lines }: FilePreview, bounds: Partial<Bounds>): TemplateResult {
  const rows = lines.map(({ line, text }, index) => {
    const use = useOfLine(line, bounds);
    const linesHidden = line - (lines[index - 1]?.line ?? 0) - 1;
    const ellipsis = html`<tr class="skipped"><td colspan="3">⋮ ${counted(linesHidden, 'more line')}</td></tr>`;
    return html`${linesHidden > 0 ? ellipsis : nothing}
      <tr class=${use}><th scope="row">${line}</th><td class="use">${use}</td><td>${text}</td></tr>`;
  });
  return scrollBox('The file’s lines', html`<table class="raw">${rows}</table>`, 'lines');
}

/** This is shown only for a table with a cell such as 1,234. */
function decimalQuestion({ columns }: OpenTable, reread: Reread): unknown {
  const ambiguous = columns.filter((column) => column.ambiguity);
  const column = ambiguous.find((each) => !each.ambiguity?.mark) ?? ambiguous.at(0);
  if (!column?.ambiguity) return nothing;
  const { name, ambiguity } = column;
  const marks = optionsOf<DecimalMark>({
    point: `Point: ${ambiguity.text} is ${ambiguity.readings.point}`,
    comma: `Comma: ${ambiguity.text} is ${ambiguity.readings.comma}`,
  });
  return html`${notices([describeAmbiguity(name, ambiguity)])}
    ${segments('Decimal mark', marks, { value: ambiguity.mark, set: (decimalMark) => reread({ decimalMark }) })}`;
}

/** This is shown only for a file whose bytes spell other words in other encodings. */
function encodingQuestion({ filePreview }: Reading, reread: Reread): unknown {
  const { encodingChoices = [], options } = filePreview ?? {};
  if (encodingChoices.length === 0) return nothing;
  const spellings = encodingChoices.map(
    ({ encoding, words }): Option<string> => [encoding, words.join(', ')],
  );
  const isListed = spellings.some(([encoding]) => encoding === options?.encoding);
  if (!isListed) return nothing;
  const set = (encoding?: string): void => reread({ encoding });
  return html`${notices(['The file does not say how its letters are stored. Check that these words are spelt right.'])}
    ${segments('Spelling', spellings, { value: options?.encoding, set })}`;
}

function sheetChoice({ filePreview }: Reading, opener: Opener): unknown {
  const { sheets = [], options } = filePreview ?? {};
  // Another sheet has other lines.
  const set = (sheet?: string): void =>
    opener.reread({ sheet, headerLine: undefined, firstLine: undefined, lastLine: undefined });
  const names = sheets.map((sheet): Option<string> => [sheet, sheet]);
  return sheets.length > 1 ? controlRow(select('Sheet', names, { value: options?.sheet, set })) : nothing;
}

/** The panel is about the file that was refused, if there is one, and otherwise about the open table. */
export function readingPanel(opener: Opener): unknown {
  const { refused, table } = opener;
  const reading = refused ?? table;
  if (!reading) return nothing;
  const reread: Reread = (changes) => opener.reread(changes);
  const opened = refused ? undefined : table;
  const bounds = opened?.bounds ?? reading.options;
  const isOverruled = Object.values(reading.options).some((option) => option !== undefined);
  return html`${sheetChoice(reading, opener)} ${encodingQuestion(reading, reread)}
    ${opened?.notes.length ? html`<p class="caption notes">${opened.notes.join('\n')}</p>` : nothing}
    ${opened && decimalQuestion(opened, reread)} ${notices(opened?.warnings ?? [], 'warnings')}
    <details class="fold" .open=${refused ? live(true) : noChange}>
      <summary>How ${reading.name} is read</summary>
      <div class="flow">
        ${controls(reading, bounds, reread)} ${reading.filePreview && rawLines(reading.filePreview, bounds)}
        <div class="row">
          ${button('Guess again', () => opener.open(reading), { disabled: !isOverruled })}
          ${refused && table ? button(`Go back to ${table.name}`, () => opener.dismiss()) : nothing}
        </div>
      </div>
    </details>`;
}
