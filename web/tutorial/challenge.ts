import type { Settings } from '../elements/fields.js';

export interface Judgement {
  isSolved: boolean;
  /** What is still missing, or what the solution came to. */
  remark: string;
}

export interface Challenge<Result> {
  /** The id of the figure that it is set on. */
  figure: string;
  /** `changed` names the settings that are not as the article set them. */
  judge(result: Result, settings: Settings, changed: string[]): Judgement;
}

export function notYet(remark: string): Judgement {
  return { isSolved: false, remark };
}

/** Whether the reader has left alone every setting but these. */
export function changedOnly(changed: string[], ...allowed: string[]): boolean {
  return changed.every((name) => allowed.includes(name));
}
