import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultsOf, formatSettings, parseSettings } from '../../web/elements/fields.js';
import { GTM_FIELDS } from '../../web/elements/gtm/state.js';
import { PERCEPTRON_FIELDS } from '../../web/elements/perceptron/state.js';
import { formatLink, parseLink } from '../../web/tutorial/link.js';

const linkTo = (fields, state) => formatLink({ figure: 'a', settings: formatSettings(fields, state) });

test('any drawn points survive a link exactly', () => {
  const cell = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell, fc.nat(2))), (drawn) => {
      const link = linkTo(PERCEPTRON_FIELDS, { ...defaultsOf(PERCEPTRON_FIELDS), drawn });
      expect(parseSettings(PERCEPTRON_FIELDS, parseLink(link).settings).drawn).toEqual(drawn);
    }),
  );
});

test('a link cut off anywhere is refused', () => {
  const link = linkTo(GTM_FIELDS, defaultsOf(GTM_FIELDS));
  expect(defaultsOf(GTM_FIELDS)).toMatchObject(parseSettings(GTM_FIELDS, parseLink(link).settings));
  for (let length = 0; length < link.length; length++)
    expect(() => parseLink(link.slice(0, length))).toThrow(/missing/);
});

test('a setting given twice, or inherited from Object, is refused', () => {
  expect(() => parseLink('#v=1&figure=a&seed=1&seed=2&end')).toThrow(/twice/);
  expect(() => parseSettings(GTM_FIELDS, { constructor: '1' })).toThrow(/no setting/);
});
