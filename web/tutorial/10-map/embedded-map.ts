import { css } from 'lit';
import type { MapElement } from '../../elements/map/types.js';
import type { LabelledTable } from '../digits.js';

export const embeddedMapStyles = css`
  initlab-map { width: 100%; }
  .probe-reading { width: 100%; min-height: 1.35em; color: var(--muted); font-size: 14px; }
  @container (width >= 620px) { initlab-map { --initlab-map-height: clamp(340px, 66vh, 560px); } }
`;

/** An `<initlab-map>` to put inside a figure. The page listens to the figure, so its changes go no further. */
export function embeddedMap(controls: string, onChange?: () => void): MapElement {
  const map = Object.assign(document.createElement('initlab-map'), { controls });
  map.addEventListener('initlab-change', (event) => {
    event.stopPropagation();
    onChange?.();
  });
  return map;
}

/** Gives a map its rows, with their labels as a last column called `labelName`. */
export function showRows(map: MapElement, { rows, labels, columns }: LabelledTable, labelName: string): void {
  const features = columns ?? rows[0].map((_, pixel) => `Pixel ${pixel + 1}`);
  map.data = { columns: [...features, labelName], rows: rows.map((row, index) => [...row, labels[index]]) };
  map.columns = features;
  map.color = labelName;
}
