import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { codeBlocks } from '../support/docs.js';

// A page's examples are one program, in which each console.log is followed by what it prints.
test.each(['README.md', 'docs/api.md', 'docs/apps.md', 'docs/limits.md', 'docs/saved-models.md'])(
  'the examples in %s print what they say',
  (page) => {
    const program = codeBlocks(page, 'js').join('\n');
    const promised = [...program.matchAll(/console\.log\(.*\/\/ (.*)/g)].map((match) => match[1]);
    const env = { ...process.env, FORCE_COLOR: '0' };
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      input: program,
      cwd: root,
      env,
      encoding: 'utf8',
    });
    expect(promised).not.toEqual([]);
    expect(printed.trimEnd().split('\n')).toEqual(promised);
  },
);
