// Files and text that are dropped or pasted anywhere on the page.

import type { Source } from './open-table.js';

type Take = (sources: Source[]) => void;

/** A text box that holds more than this makes typing and scrolling slow. */
const MOST_CHARACTERS_IN_A_BOX = 50_000;

export function textSource(text: string): Source {
  const isJson = /^\s*[{[]/.test(text);
  return { name: isJson ? 'pasted.json' : 'pasted.csv', file: new Blob([text]) };
}

function fileSources({ files }: DataTransfer): Source[] {
  return [...files].map((file) => ({ name: file.name, file }));
}

function hasFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

function showDropTarget(isShown: boolean): void {
  document.body.classList.toggle('dropping', isShown);
}

export function watchDrops(take: Take): void {
  document.addEventListener('dragover', (event) => {
    showDropTarget(hasFiles(event));
    if (hasFiles(event)) event.preventDefault();
  });
  document.addEventListener('dragleave', (event) => {
    const isStillOverPage = event.relatedTarget !== null;
    showDropTarget(isStillOverPage && hasFiles(event));
  });
  document.addEventListener('drop', (event) => {
    showDropTarget(false);
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    take(fileSources(event.dataTransfer));
  });
}

function isTextField(target: EventTarget): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, input:is([type=search], [type=text], [type=number])')
  );
}

/** A paste into a field stays there, unless it is a file or a long text in the page's box for cells. */
export function watchPastes(take: Take): void {
  document.addEventListener('paste', (event) => {
    const { clipboardData, target } = event;
    const box = target instanceof HTMLTextAreaElement ? target : undefined;
    if (!clipboardData || (!box && isTextField(event.composedPath()[0]))) return;
    const text = clipboardData.getData('text/plain');
    // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
    const files = fileSources(clipboardData).filter(({ file }) => !file.type.startsWith('image/'));
    const staysInBox = box && text.length <= MOST_CHARACTERS_IN_A_BOX;
    if (files.length === 0 && (staysInBox || text.trim() === '')) return;
    event.preventDefault();
    // What the box held has been pasted over, and must not be read again.
    if (box) box.value = '';
    take(files.length > 0 ? files : [textSource(text)]);
  });
}
