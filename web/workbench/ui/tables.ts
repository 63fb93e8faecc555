import { html, type TemplateResult } from 'lit';

/** The style sheet clips what is seen. This keeps a huge cell out of the document. */
const MOST_CHARACTERS_IN_A_CELL = 80;

/** A keyboard can scroll a box only if it can focus it. */
export function scrollBox(name: string, content: unknown, className = ''): TemplateResult {
  return html`<div class="scroll-box ${className}" role="region" aria-label=${name} tabindex="0">${content}</div>`;
}

function dataRow([heading, ...cells]: unknown[]): TemplateResult {
  return html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

/** The first cell of each row is its heading. */
export function dataTable(headings: unknown[], rows: unknown[][]): TemplateResult {
  return html`<table class="data">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(dataRow)}</tbody>
  </table>`;
}

export function clipped(value: unknown): TemplateResult {
  return html`<span class="clipped">${`${value}`.slice(0, MOST_CHARACTERS_IN_A_CELL)}</span>`;
}
