import { load } from 'initlab';
import { expect, test } from 'vitest';
import { wordError } from '../../web/ui/errors.js';

const lab = await load();

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test('an error about a cell names the page’s table, and the row as the page counts it', () => {
  const error = errorOf(() => lab.pca([{ age: 1 }, { age: 2 }, { age: Infinity }], { columns: ['age'] }));
  expect(wordError(error)).toBe(`the data: row 2, column "age" ${error.problem}`);
  expect(wordError(error, { table: 'the table', row: (index) => `line ${index + 2}` })).toBe(
    `the table: line 4, column "age" ${error.problem}`,
  );
});

test('an error about the whole table names only the table', () => {
  expect(wordError(errorOf(() => lab.pca([])))).toMatch(/^the data is empty/);
});

test('any other error keeps its message, whatever that starts with', () => {
  expect(wordError(new Error('x is not defined'))).toBe('x is not defined');
});
