import type { PerceptronMethod } from 'initlab';
import type { Settings } from '../elements/fields.js';
import type { PerceptronResult, PerceptronRun } from '../elements/index.js';
import { h, setText } from '../elements/ui/dom.js';
import { type AnyFigure, captionOf, figureById } from './page-figures.js';

export interface Verdict {
  isSolved: boolean;
  /** How near the reader is, or what the solution shows. */
  remark: string;
}

export interface Challenge<Result> {
  /** The id of the figure that it is set on. */
  figure: string;
  judge(result: Result, settings: Settings): Verdict;
}

/** Judges the figure at each change, until the challenge is solved. */
export function setChallenge({ figure: id, judge }: Challenge<never>): void {
  const figure = figureById<AnyFigure>(id);
  const box = figure.closest('section')?.querySelector('.challenge') as HTMLElement;
  const status = h('p', { class: 'verdict' });
  // The challenge is often below the screen while the reader works on the figure.
  const badge = h('span', { class: 'badge', role: 'status' });
  box.append(status);
  captionOf(figure).querySelector('.figure-actions')?.append(badge);

  figure.addEventListener('initlab-change', () => {
    if (box.classList.contains('solved') || figure.result === undefined) return;
    const { isSolved, remark } = judge(figure.result as never, figure.settings);
    setText(status, `${isSolved ? '✓ Solved.' : 'Not yet.'} ${remark}`);
    setText(badge, isSolved ? '✓ Challenge solved' : '');
    box.classList.toggle('solved', isSolved);
  });
}

export function runOf({ runs }: PerceptronResult, method: PerceptronMethod): PerceptronRun {
  return runs.find((run) => run.method === method) as PerceptronRun;
}
