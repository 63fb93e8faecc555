import { css } from 'lit';

export const legendStyles = css`
  .map-legend {
    grid-area: legend;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .map-legend select {
    flex: 1;
    min-width: 0;
  }
  .map-legend :is(.classes, .legend):not(:has(*)) {
    display: none;
  }
  .classes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .explorer .class {
    display: flex;
    align-items: center;
    gap: 3px;
    min-height: 26px;
    padding: 0 4px;
    border: 0;
    background: none;
    text-align: left;
  }
  .class:hover {
    background: var(--grid);
  }
  .class .key {
    flex: none;
  }
  .class .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .class .count {
    margin-left: auto;
    padding-left: 8px;
    color: var(--muted);
    font-size: 13px;
  }
  .class[aria-pressed="false"] {
    color: var(--muted);
  }
  .class[aria-pressed="false"] .name {
    text-decoration: line-through;
  }
  .class[aria-pressed="false"] .key {
    opacity: 0.25;
  }
  .key.class--1 {
    fill: var(--muted);
    scale: 0.8;
  }
  .explorer:has(.side-panel) .classes,
  .classes:has(> :nth-child(17)) {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    font-size: 13px;
  }
  .explorer:has(.side-panel) .count,
  .classes:has(> :nth-child(17)) .count {
    display: none;
  }
  .explorer:has(.side-panel) .class {
    min-height: 24px;
  }
  .ramp {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 3px 8px;
    color: var(--muted);
    font-size: 13px;
  }
  .ramp div {
    grid-column: 1 / -1;
    height: 10px;
    border-radius: 3px;
    forced-color-adjust: none;
  }
  .ramp span:last-child {
    text-align: right;
  }
`;
