// The saved form of a model: docs/saved-models.md. Every later release must read what this one writes.

import { InitlabError, messageOf } from './errors.js';
import { gtmModel } from './gtm/model.js';
import type { Gtm } from './gtm/types.js';
import { type Check, integer, isRecord, oneOf, refuse, text } from './input/checks.js';
import { perceptronModel } from './perceptron/model.js';
import type { Perceptron } from './perceptron/types.js';

const FORMAT = 'initlab';
const VERSION = 1;

export type Model = Perceptron | Gtm;

const anyModel: Check<Model> = (value, name, code) => {
  if (!isRecord(value)) refuse(code, name, value, 'a perceptron or a GTM');
  const kind = oneOf('perceptron', 'gtm')(value.kind, `${name}.kind`, code);
  return (kind === 'gtm' ? gtmModel : perceptronModel)(value, name, code);
};

/** With sorted keys, so that reformatting a file, or a database that reorders it, keeps the checksum. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, entry) => {
    if (ArrayBuffer.isView(entry)) return Array.from(entry as Float64Array);
    return isRecord(entry)
      ? Object.fromEntries(Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1)))
      : entry;
  });
}

/** 32-bit FNV-1a over UTF-16 code units. A changed digit leaves a file valid, and only this finds it. */
function checksum(json: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < json.length; i++) hash = Math.imul(hash ^ json.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** A model as JSON text, which `restore` turns back into one that behaves bit for bit the same. */
export function save(model: Model): string {
  const json = canonicalJson(anyModel(model, 'model', 'invalid-model'));
  return `{"format":"${FORMAT}","version":${VERSION},"checksum":${checksum(json)},"model":${json}}`;
}

function parse(saved: string): unknown {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(saved.trim());
  } catch (cause) {
    throw new InitlabError('damaged-file', `the saved model is not valid JSON: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** Checks what `save` wrote, and gives the model back. With `kind`, a model of the other kind is an error. */
export function restore<Kind extends Model['kind']>(
  saved: string,
  kind?: Kind,
): Extract<Model, { kind: Kind }> {
  const file = parse(text(saved, 'the saved model', 'damaged-file'));
  if (!isRecord(file) || file.format !== FORMAT) {
    throw new InitlabError(
      'damaged-file',
      `this is not a saved initlab model: it lacks "format": "${FORMAT}"`,
    );
  }
  const version = integer(1)(file.version, 'the saved version', 'damaged-file');
  if (version > VERSION) {
    throw new InitlabError(
      'newer-version',
      `the model was saved in format version ${version}, newer than this release's ${VERSION}; upgrade initlab`,
    );
  }
  const model = anyModel(file.model, 'the saved model', 'damaged-file');
  if (file.checksum !== checksum(canonicalJson(model))) {
    throw new InitlabError(
      'damaged-file',
      'the saved model does not match its checksum, so it has been changed or damaged',
    );
  }
  if (typeof kind === 'string') oneOf<string>(kind)(model.kind, "the saved model's kind", 'invalid-model');
  return model as Extract<Model, { kind: Kind }>;
}
