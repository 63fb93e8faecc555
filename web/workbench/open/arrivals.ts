// Files and text that are dropped or pasted anywhere on the page.

import type { Source } from '../bench.js';

// A text box that holds more than this makes typing and scrolling slow.
const MOST_CHARACTERS_IN_A_BOX = 50_000;

export function textSource(text: string): Source {
  return { name: /^\s*\{/.test(text) ? 'pasted.json' : 'pasted.csv', file: new Blob([text]) };
}

const fileSources = ({ files }: DataTransfer): Source[] =>
  [...files].map((file) => ({ name: file.name, file }));

export function watchArrivals(take: (sources: Source[]) => void): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle('dropping', isShown);

  document.addEventListener('dragover', (event) => {
    if (showTarget(hasFiles(event))) event.preventDefault();
  });
  document.addEventListener('dragleave', (event) =>
    showTarget(event.relatedTarget !== null && hasFiles(event)),
  );
  document.addEventListener('drop', (event) => {
    showTarget(false);
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    take(fileSources(event.dataTransfer));
  });

  document.addEventListener('paste', (event) => {
    const { clipboardData, target } = event;
    if (!clipboardData || (target instanceof HTMLInputElement && target.type === 'search')) return;
    const text = clipboardData.getData('text/plain');
    // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
    const files = fileSources(clipboardData).filter(({ file }) => !file.type.startsWith('image/'));
    const staysInBox = target instanceof HTMLTextAreaElement && text.length <= MOST_CHARACTERS_IN_A_BOX;
    if (files.length === 0 && (staysInBox || text.trim() === '')) return;
    event.preventDefault();
    take(files.length > 0 ? files : [textSource(text)]);
  });
}
