import type { Challenge } from './challenge.js';

/** What a chapter's folder exports from its chapter.ts, as `chapter`. */
export interface Chapter {
  /** Every tag that its prose uses. */
  elements: Record<string, CustomElementConstructor>;
  challenge: Challenge<never>;
}
