import { button } from '../elements/ui/controls.js';
import { h, setText } from '../elements/ui/dom.js';
import { type AnyFigure, nameOf } from './page-figures.js';
import { copy } from './sharing.js';

const TOKEN = /(\/\/.*|'[^'\n]*'|(?<!\.)\b(?:import|from|const|await|for|of|let|return)\b)/;

function highlighted(code: string): (Node | string)[] {
  // A line of data holds hundreds of strings, and is only there to be copied.
  return code.split(/(?<=\n)/).flatMap((line) => {
    if (line.length > 200) return h('span', { class: 'data' }, line);
    return line.split(TOKEN).map((text, index) => {
      const kind = text.startsWith('//') ? 'comment' : text.startsWith("'") ? 'string' : 'keyword';
      return index % 2 ? h('span', { class: kind }, text) : text;
    });
  });
}

/** A fold-out with the program that reproduces a figure, kept up to date while it is open. */
export function listing(figure: AnyFigure): HTMLElement {
  const title = `The code for ${nameOf(figure).toLowerCase()}, as it now stands`;
  const code = h('code');
  const status = h('span', { role: 'status' });
  const copier = button('Copy code', async () => {
    setText(status, (await copy(figure.code)) ? 'Code copied.' : 'Select the code to copy it.');
  });
  const node = h(
    'details',
    { class: 'listing', 'data-for': figure.id },
    h('summary', {}, title),
    h('pre', { tabindex: 0, role: 'group', 'aria-label': title }, code),
    h('div', { class: 'row' }, copier.node, status),
  );
  const refresh = (): void => {
    if (!node.open) return;
    code.replaceChildren(...highlighted(figure.code || '// The figure has nothing to show yet.'));
    setText(status, '');
  };
  node.addEventListener('toggle', refresh);
  figure.addEventListener('initlab-change', refresh);
  return node;
}
