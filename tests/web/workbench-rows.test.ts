import { load } from 'initlab';
import { describe, expect, test } from 'vitest';
import { firstChoice } from '../../web/workbench/table/first-choice.js';
import { matchColumns } from '../../web/workbench/table/match.js';
import { writeResults } from '../../web/workbench/table/write.js';
import { read, used } from './workbench-support.js';

const lab = await load();

describe('rows that cannot be used', () => {
  test.each([
    ['', 'is empty.'],
    ['NA', 'holds “NA”.'],
    ['NaN', 'holds “NaN”.'],
    ['#DIV/0!', 'holds “#DIV/0!”.'],
    ['-', 'holds “-”.'],
    ['about 3', 'holds “about 3”, which is not a number.'],
    ['inf', 'holds “inf”, which is not a number.'],
  ])('the cell %j is never 0, and its line is named', async (cell, reason) => {
    const { x, warnings } = await used(`a,b\n1,${cell}\n\n3,4\n7,2\n8,${cell}\n6,9`);
    expect(x.flat()).toEqual([3, 4, 7, 2, 6, 9]);
    expect(warnings).toEqual([`2 of 5 rows are left out: lines 2 and 6. On line 2, “b” ${reason}`]);
  });

  test('a first row with a gap is not taken for a header or a title', async () => {
    expect((await used('1,,\n3,4,1\n7,2,5\n6,9,8')).warnings[0]).toMatch('1 of 4 rows is left out: line 1.');
  });

  test('a first row of words under the header is not taken for units', async () => {
    const { columns, warnings } = await used('a,b,c\n1,low,high\n3,4,1\n7,2,5\n6,9,8');
    expect(columns).toEqual(['a', 'b', 'c']);
    expect(warnings[0]).toMatch('1 of 4 rows is left out: line 2.');
  });

  test('a row with a cell too many or too few is not shifted into place', async () => {
    const { x, warnings } = await used('a,b,c\n1,5,2\n2,5,3,4\n7,1\n3,8,6\n9,4,4');
    expect(x.map(([a]) => a)).toEqual([1, 3, 9]);
    expect(warnings[0]).toMatch(
      'lines 3–4. On line 3, it has 4 cells, not 3. On line 4, it has 2 cells, not 3.',
    );
  });

  test('lines are counted through a cell that spans several', async () => {
    const { warnings } = await used('a,b,note\n1,5,"one\ntwo"\n,3,x\n4,1,y');
    expect(warnings[0]).toMatch('left out: line 4.');
  });

  test('a long list of lines is cut short, and the rest counted', async () => {
    const rows = Array.from({ length: 90 }, (_, row) => `${row % 7}.5,${row % 3 ? 1.5 : ''}`);
    expect((await used(`a,b\n${rows.join('\n')}`)).warnings[0]).toMatch(/^30 of 90 .* 32, 35 and 18 more\./);
  });

  test('a row with no label is kept for a map, and left out for a perceptron', async () => {
    const file = 'a,b,class\n1,5,x\n7,2,NA\n3,3,y';
    const request = { features: [0, 1], label: 2 };
    expect(await used(file, {}, request)).toMatchObject({
      labels: ['x', undefined, 'y'],
      warnings: [expect.stringMatching('1 row without a label: line 3')],
    });
    expect((await used(file, {}, { ...request, needsLabel: true })).labels).toEqual(['x', 'y']);
  });
});

describe('labels', () => {
  const labelled = (...labels) =>
    used(`a,b,class\n${labels.map((label, row) => `${row}.5,2.5,${label}`).join('\n')}`);

  test('numbers are numbers, however they are spelled', async () => {
    expect((await labelled('1', '1.0', '-1', '10')).labels).toEqual([1, 1, -1, 10]);
  });

  test('two encodings of one accent are one class', async () => {
    expect((await labelled('café', 'cafe\u0301', 'Na', 'None')).labels).toEqual([
      'café',
      'café',
      'Na',
      'None',
    ]);
  });

  test('classes that differ only in case are pointed out', async () => {
    expect((await labelled('cat', 'dog', 'Cat')).warnings[0]).toMatch(
      '“Cat” (line 4) and “cat” (line 2) count as two',
    );
  });
});

describe('first choices', () => {
  const COLUMNS = {
    id: (row) => 500 + 7 * row,
    sampleId: (row) => 3 * row,
    n: (row) => row + 1,
    code: (row) => `00${row * 13}`,
    name: (row) => `bird ${row}`,
    seen: (row) => `2024-01-1${row % 2}`,
    date: (row) => 45000 + 3 * row,
    x: (row) => row + 1,
    width: (row) => ((row * 5) % 7) + 0.5,
    acid: (row) => ((row * 3) % 11) + 0.25,
    depth: (row) => ((row * row) % 13) + 0.1,
    sparse: (row) => (row < 2 ? 1.5 : ''),
    colour: (row) => ['red', 'green', 'blue'][row % 3],
    species: (row) => ['a', 'b', 'c'][row % 3],
    sick: (row) => row % 2,
  };

  test.each([
    ['id name width acid colour', 'width acid', 'colour'],
    ['sampleId n code seen date width acid sparse', 'width acid', undefined],
    ['species width acid colour', 'width acid', 'species'],
    ['width acid sick', 'width acid', 'sick'],
    ['sick width acid colour', 'sick width acid', 'colour'],
    ['width acid depth', 'width acid depth', undefined],
    ['x width', 'x width', undefined],
  ])('of %s: the features %s and the label %s', async (header, features, label) => {
    const names = header.split(' ');
    const rows = Array.from({ length: 12 }, (_, row) => names.map((name) => COLUMNS[name](row)));
    const choice = firstChoice(await read([names, ...rows].join('\n')));
    expect([choice.features.map((place) => names[place]).join(' '), names[choice.label]]).toEqual([
      features,
      label,
    ]);
  });

  test('the four rows of NAND', async () => {
    expect((await used('0,0,1\n0,1,1\n1,0,1\n1,1,0')).labels).toEqual([1, 1, 1, 0]);
  });
});

test('the CSV holds every row, guards formulas, and leaves negative numbers alone', async () => {
  const table = await read('Title\nid,a,b,=1+1,line\n007,1,5,<b>x</b>,-2.5\n008,,3,@y,1\n009,4,2,"-z, w",3');
  const results = [
    { name: 'map x', values: [-0.25, 1e-7] },
    { name: 'predicted class', values: [1, 0], classes: ['=cmd', '+ve'] },
  ];
  expect((await writeResults(table, { features: [1, 2] }, results).text()).split('\r\n')).toEqual([
    `line,id,"'=1+1",line (2),map x,predicted class,left out because`,
    `3,007,<b>x</b>,-2.5,-0.25,"'+ve",`,
    `4,008,"'@y",1,,,“a” is empty`,
    `5,009,"'-z, w",3,1e-7,"'=cmd",`,
    '',
  ]);
});

describe('a saved model finds its columns', () => {
  const match = async (columns, file, ticked = []) =>
    matchColumns(lab.perceptronFrom([1, 1, 0], { columns }), (await read(file)).columns, ticked);

  test('by name, in any order or case', async () => {
    expect(await match(['a', 'b'], 'extra,B ,a\n1,5,3')).toEqual([2, 1]);
  });

  test('or names the one that is missing', async () => {
    await expect(match(['a', 'b'], 'a,c\n1,5')).rejects.toThrow(
      'needs the column “b”, which the table lacks. It has “a” and “c”.',
    );
    await expect(match(['a', 'A'], 'a,c\n1,5')).rejects.toThrow('needs the column “A”');
    await expect(match(['a', 'b'], 'a,b\n1,x')).rejects.toThrow('needs numbers in “b”');
  });

  test('or, if it has no names, takes the ticked features', async () => {
    expect(await match(undefined, 'a,b,c\n1,5,3', [0, 2])).toEqual([0, 2]);
    await expect(match(undefined, 'a,b,c\n1,5,3', [0, 1, 2])).rejects.toThrow('Tick exactly 2 features');
  });
});
