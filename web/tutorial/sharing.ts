import type { Settings } from '../elements/fields.js';
import { button } from '../elements/ui/controls.js';
import { h, setText } from '../elements/ui/dom.js';
import { quoted } from '../elements/ui/format.js';
import { formatLink, parseLink } from './link.js';
import { type AnyFigure, captionOf, figuresIn } from './page-figures.js';

/** How the article sets each figure up. */
const initials = new Map<AnyFigure, Settings>();

/** Gives every figure a Reset and a link, and opens the link that the page was reached by. */
export function shareFigures(): void {
  for (const figure of figuresIn(document)) addButtons(figure);
  addEventListener('hashchange', openLink);
  openLink();
}

/** The clipboard is missing on plain http, and the reader may refuse it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function addButtons(figure: AnyFigure): void {
  const initial = figure.settings;
  initials.set(figure, initial);
  const status = h('span', { role: 'status' });
  const reset = button('Reset', () => {
    figure.settings = initial;
  });
  const share = button('Copy link', async () => {
    history.replaceState(null, '', formatLink({ figure: figure.id, settings: figure.settings }));
    setText(status, (await copy(location.href)) ? 'Link copied.' : 'The link is in the address bar.');
  });
  figure.addEventListener('initlab-change', () => setText(status, ''));
  captionOf(figure).append(
    h('div', { class: 'figure-actions' }, h('div', { class: 'row' }, reset.node, share.node), status),
  );
}

async function openLink(): Promise<void> {
  const notice = document.getElementById('link-notice') as HTMLElement;
  notice.replaceChildren();
  const { hash } = location;
  if (hash === '' || document.getElementById(hash.slice(1))) return;
  try {
    const { figure: id, settings } = parseLink(hash);
    const figure = figuresIn(document).find((candidate) => candidate.id === id);
    if (!figure) throw new Error(`The page has no figure called ${quoted(id)}.`);
    const stranger = Object.keys(settings).find((name) => !Object.hasOwn(figure.settings, name));
    if (stranger !== undefined) throw new Error(`Its figure has no setting called ${quoted(stranger)}.`);
    // An older link lacks the settings added since.
    figure.settings = { ...initials.get(figure), ...settings };
    // The figures above take their full height once the package and the fonts have loaded.
    await Promise.all([document.fonts.ready, figuresIn(document)[0].ready]);
    figure.parentElement?.scrollIntoView({ behavior: 'instant' });
  } catch (error) {
    const text = `This link could not be opened, so no figure was changed. ${(error as Error).message}`;
    notice.append(h('p', { class: 'message' }, text), button('Dismiss', () => notice.replaceChildren()).node);
  }
}
