import type { GtmElement, PerceptronElement, Settings } from '../../elements/index.js';

/** Keeps a map on whichever points the reader last chose or drew for the separators. */
export function sharePoints(from: PerceptronElement, to: GtmElement): void {
  const pointsOf = ({ example, columns, drawn }: Settings): Settings => ({
    example,
    columns,
    drawn,
    classes: String(from.shownClasses),
  });
  let shared = JSON.stringify(pointsOf(from.settings));
  from.addEventListener('initlab-change', () => {
    const points = pointsOf(from.settings);
    if (JSON.stringify(points) !== shared) to.settings = points;
    shared = JSON.stringify(points);
  });
}
