import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { cellAt, load, toColumn } from 'initlab';
import Papa from 'papaparse';
import { cellsOf } from '../../web/table/columns.js';
import { readGrid } from '../../web/workbench/files/grid.js';
import { tableCsv } from '../../web/workbench/table/download.js';
import { pageTableOf } from '../../web/workbench/table/page-table.js';
import { readTable } from '../../web/workbench/table/read.js';

export const fixture = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url));

export const read = async (contents, options = {}) =>
  readTable(await readGrid(Buffer.from(contents), options), options);

export const onPage = async (contents, options = {}) =>
  pageTableOf(await read(contents, options), await load());

/** What a model would be given, with the page's first roles. `labelName` is the user's choice, if the file makes none. */
export async function used(contents, { label: labelName = undefined, ...options } = {}) {
  const table = await read(contents, options);
  const { firstChoice, warnings } = pageTableOf(table, await load());
  const label = table.columns[firstChoice.label] ?? table.columns.find(({ name }) => name === labelName);
  const features = table.columns.filter(
    (column, index) => firstChoice.roles[index] !== 'unused' && column !== label,
  );
  return {
    columns: features.map(({ name }) => name),
    x: table.lines.map((_, row) => features.map((column) => cellAt(column, row))),
    label: label?.name,
    labels: label && cellsOf(label),
    warnings,
  };
}

/** The download's rows, under its header, with each used row's number as the only result. */
export async function downloaded(contents, options = {}) {
  const table = await read(contents, options);
  const csv = await tableCsv(table, [toColumn('result', [...table.lines.keys()])]).text();
  return Papa.parse(csv.slice(0, -2), { delimiter: table.dialect.separator, newline: '\r\n' }).data;
}

/** The least that makes an .xlsx file, from each sheet's name to its rows. */
export function workbook(sheets) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const links = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const types = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
  const cell = (value, at) => {
    if (typeof value === 'object') return `<c r="${at}"><f>${value.formula}</f><v></v></c>`;
    if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    return `<c r="${at}"><v>${value}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, place) => cell(value, `${'ABCDEFGHIJ'[place]}${index + 1}`)).join('')}</row>`;
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join('');
  const parts = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="${types}.sheet.main+xml"/></Types>`,
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${links}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="s${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="s${id}" Type="${links}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet ${main}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
  });
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
