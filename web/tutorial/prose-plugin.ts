import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import katex from 'katex';
import type { Plugin } from 'vite';
import { barOf, chaptersOf, contentsOf, numberFigures, readParts } from './outline.js';
import { sketch } from './sketches.js';

/** Assembles the article, and typesets \( … \) and \[ … \], so that the reader loads no KaTeX script. */
export function prose(): Plugin {
  return {
    name: 'initlab-prose',
    transformIndexHtml: {
      order: 'pre',
      handler: (html, { filename }) =>
        html.includes('<!-- chapters -->') ? assemble(html, join(dirname(filename), 'tutorial')) : html,
    },
  };
}

function assemble(page: string, folder: string): string {
  const parts = readParts(folder);
  const article = page
    .replace(/<!-- include (\S+) -->/g, (_, name) => readFileSync(join(folder, name), 'utf8'))
    .replace('<!-- contents bar -->', () => barOf(parts))
    .replace('<!-- contents -->', () => contentsOf(parts))
    .replace('<!-- chapters -->', () => chaptersOf(parts))
    .replace(/<!-- sketch (\S+) -->/g, (_, name) => sketch(name));
  return typeset(numberFigures(article));
}

function typeset(html: string): string {
  return html
    .replace(/\\\[(.+?)\\\]/gs, (_, tex) => katex.renderToString(tex, { displayMode: true }))
    .replace(/\\\((.+?)\\\)([.,:;]?)/gs, (_, tex, mark) => unbroken(katex.renderToString(tex) + mark))
    .replace(/<button[^<]+<\/button>[.,:;]/g, unbroken);
}

/** A line may otherwise break between a formula or a button and its punctuation. */
function unbroken(html: string): string {
  return `<span class="unbroken">${html}</span>`;
}
