import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import katex from 'katex';
import type { Plugin } from 'vite';

/** Fills in `<!-- include path -->`, and typesets \( … \) and \[ … \], so that the reader loads no KaTeX script. */
export function prose(): Plugin {
  return {
    name: 'initlab-prose',
    transformIndexHtml: {
      order: 'pre',
      handler: (html, { filename }) =>
        html.replace(/<!-- include (\S+) -->/g, (_, path) =>
          typeset(readFileSync(join(dirname(filename), path), 'utf8')),
        ),
    },
  };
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
