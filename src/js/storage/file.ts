// The saved form of a model: docs/saved-models.md. Every later release must read what this one writes.

import { type ErrorCode, InitlabError, messageOf } from '../errors.js';
import { fnv1a } from '../hash.js';
import { integer, isRecord, oneOf, refuse, text } from '../input/checks.js';
import { pack, packedCount, unpackAll } from './arrays.js';
import type { StoredKind } from './stored-kind.js';

const FORMAT = 'initlab';
const VERSION = 4;
const SUBJECT = 'the saved model';
/** Their text must fit in a string, which in V8 has at most 537 million characters. */
const MOST_NUMBERS = 40_000_000;

type Fields = Record<string, unknown>;

function unpacked(stored: unknown): unknown {
  try {
    return unpackAll(stored);
  } catch (cause) {
    throw new InitlabError('damaged-file', `${SUBJECT} has a damaged array: ${messageOf(cause)}`, { cause });
  }
}

function migrated<Model>(stored: Fields, version: number, kind: StoredKind<Model>): Model {
  const { check, fromVersion2 = [], fromVersion3 = [] } = kind;
  const steps = [...(version <= 2 ? fromVersion2 : []), ...(version <= 3 ? fromVersion3 : [])];
  const fields = version <= 2 ? stored : (unpacked(stored) as Fields);
  const current = steps.reduce((earlier, step) => step(earlier), fields);
  return check(current, SUBJECT, 'damaged-file');
}

/** With sorted keys, so that reformatting a file, or a database that reorders it, keeps the checksum. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, entry) => {
    if (ArrayBuffer.isView(entry)) return pack(entry as Float64Array);
    return isRecord(entry)
      ? Object.fromEntries(Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1)))
      : entry;
  });
}

/** A changed digit leaves a file valid, and only this finds it. */
function checksum(json: string): number {
  return fnv1a(json.length, (at) => json.charCodeAt(at));
}

export function writeModel(checked: object): string {
  const count = packedCount(checked);
  if (count > MOST_NUMBERS) {
    const [held, limit] = [count, MOST_NUMBERS].map((number) => number.toLocaleString('en'));
    throw new InitlabError('too-large', `model holds ${held} numbers; the limit for a saved one is ${limit}`);
  }
  const json = canonicalJson(checked);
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

function matchesChecksum(file: Fields): boolean {
  try {
    return file.checksum === checksum(canonicalJson(file.model));
  } catch {
    // Its model is nested more deeply than any that `save` writes.
    return false;
  }
}

/** `kindOf` says how the stored model is migrated and checked. With `wanted`, any other kind is an error. */
export function readModel<Model>(
  saved: string,
  kindOf: (stored: unknown, name: string, code: ErrorCode) => StoredKind<Model>,
  wanted?: string,
): Model {
  const file = parse(text(saved, SUBJECT, 'damaged-file'));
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
  const stored = file.model;
  if (!isRecord(stored)) refuse('damaged-file', SUBJECT, stored, 'a model');
  // The checksum is of the file as it was written. Its verdict waits, as the checks can name a faulty field.
  const isIntact = matchesChecksum(file);
  if (isIntact && typeof wanted === 'string')
    oneOf(wanted)(stored.kind, "the saved model's kind", 'invalid-model');
  const model = migrated(stored, version, kindOf(stored, SUBJECT, 'damaged-file'));
  if (!isIntact) {
    throw new InitlabError(
      'damaged-file',
      'the saved model does not match its checksum, so it has been changed or damaged',
    );
  }
  return model;
}
