import type { Lab } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { className } from '../../elements/data/dataset.js';
import { type Fields, real, whole } from '../../elements/fields.js';
import { Figure } from '../../elements/figure.js';
import { type Separator, separatorOf } from '../../elements/perceptron/runs.js';
import { tally } from '../../elements/perceptron/words.js';
import { literal, preamble } from '../../elements/program.js';
import { drawPlot, frameFor } from '../../plot/axes.js';
import { clamp, distance, type Point } from '../../plot/frame.js';
import { sizeOf, toViewport } from '../../ui/canvas.js';
import { controlRow, numberBox } from '../../ui/controls.js';
import { decimal, exact, tuple } from '../../ui/format.js';
import { arrowOf, type Drag, type Spot, stepThrough } from '../../ui/gestures.js';
import { classEntry, legend, symbolEntry, touchHint } from '../../ui/legend.js';
import { AXES, drawLineByHand, POINTS, REACH, shrinkToFit } from './picture.js';

interface Values {
  w1: number;
  w2: number;
  b: number;
  /** The row whose score is worked out under the plot. */
  point: number;
}

const LIMIT = 100;
const FIELDS: Fields<Values> = {
  w1: real(2, -LIMIT, LIMIT),
  w2: real(2, -LIMIT, LIMIT),
  b: real(1.5, -LIMIT, LIMIT),
  point: whole(40, 0, POINTS.rows.length - 1),
};

const tidy = (value: number): number => clamp(Math.round(value * 100) / 100, [-LIMIT, LIMIT]);

/** One line that the reader moves by hand. */
export class SeparatorElement extends Figure<Values, Separator> {
  constructor() {
    super(FIELDS);
  }

  protected renderParts(): TemplateResult {
    const keys = POINTS.classes.map((index) => classEntry(index, className(POINTS.dataset, index)));
    const box = (name: string, key: keyof Values): unknown =>
      numberBox(name, FIELDS[key], this.bind(key), 0.1);
    return html`
      ${this.panels.render()}
      ${legend([...keys, symbolEntry('ring', 'on the wrong side'), touchHint('Hold the arrow or the line, then drag it.')])}
      ${controlRow(box('Weight w₁', 'w1'), box('Weight w₂', 'w2'), box('Bias b', 'b'), this.undoControls.render())}`;
  }

  protected draw(lab: Lab): Separator {
    const { w1, w2, b, point } = this.values;
    const model = lab.perceptronFrom([w1, w2, b]);
    const separator = separatorOf(lab, model, POINTS.rows, POINTS.labels);
    const row = POINTS.rows[point];
    const [score] = lab.score(model, [row]).data;
    const term = (value: number): string => (value < 0 ? `(${exact(value)})` : exact(value));
    const sum = `${exact(w1)} × ${term(row[0])} + ${term(w2)} × ${term(row[1])} + ${term(b)} = `;
    const verdict = `, so the guess is ${score > 0 ? '+1' : '−1'}: ${separator.mistakes.includes(point) ? 'wrong' : 'right'}.`;
    const headline = tally(separator, POINTS.rows.length);
    this.panels.contents = [
      {
        shape: 'wide',
        title: 'Your line',
        headline,
        description: `The line with weights ${tuple([w1, w2])} and bias ${decimal(b)} gets ${headline}. The point at ${tuple(row)} scores ${decimal(score)}${verdict}`,
        readout: html`The marked point scores ${sum}<b>${exact(score)}</b>${verdict}`,
        paint: (pen) => drawPlot(pen, AXES, (frame) => drawLineByHand(pen, frame, separator, row)),
        keys: {
          help: 'Arrows move the tip of the arrow. Plus and minus slide the line. N and P choose a point.',
          press: (event) => this.#press(event),
        },
        gestures: { grab: (spot) => this.#grab(spot), tap: (spot) => this.#pick(spot), hold: () => {} },
      },
    ];
    return separator;
  }

  protected program({ weights }: Separator): string {
    return [
      preamble('load', { x: POINTS.rows, labels: POINTS.labels }),
      `const model = lab.perceptronFrom(${literal(weights)});`,
      'const wrong = lab.classify(model, x).filter((guess, i) => guess !== labels[i]);',
      'console.log([...model.weights.data], wrong.length);',
      `console.log('score', lab.score(model, [x[${this.values.point}]]).data[0]);`,
    ].join('\n');
  }

  locate(point: Point): { x: number; y: number } {
    const canvas = this.renderRoot.querySelector('canvas') as HTMLCanvasElement;
    return toViewport(canvas, frameFor(sizeOf(canvas), AXES).toPixel(point));
  }

  #pick({ pixel, reach, size }: Spot): void {
    const point = frameFor(size, AXES).nearest(POINTS.rows, pixel, reach);
    if (point >= 0) this.choose({ point });
  }

  /** The arrow's tip sets the weights. The line itself slides, which changes only the bias. */
  #grab({ pixel: from, reach, size }: Spot): Drag | undefined {
    const { w1, w2, b } = this.values;
    const frame = frameFor(size, AXES);
    const shrink = shrinkToFit([w1, w2]);
    if (distance(from, frame.toPixel([shrink * w1, shrink * w2])) < reach + 6) {
      return (pixel) => {
        const [x, y] = frame
          .toData(pixel)
          .map((weight, axis) => tidy(clamp(weight, [-REACH[axis], REACH[axis]])));
        // The bias shrinks with a shortened arrow, so that the line does not jump.
        this.choose({ w1: x, w2: y, b: shrink < 1 ? tidy(shrink * b) : b });
      };
    }
    const biasThrough = (pixel: Point): number => {
      const [x, y] = frame.toData(pixel);
      return -(w1 * x + w2 * y);
    };
    const pixelsAway = (Math.abs(biasThrough(from) - b) / Math.hypot(w1, w2)) * frame.scale[0];
    return pixelsAway < reach ? (pixel) => this.choose({ b: tidy(biasThrough(pixel)) }) : undefined;
  }

  #press(event: KeyboardEvent): boolean {
    const { w1, w2, b, point } = this.values;
    const arrow = arrowOf(event);
    const next = stepThrough(event, point, POINTS.rows.length);
    const slide = { '+': 0.1, '=': 0.1, '-': -0.1, _: -0.1 }[event.key];
    if (arrow) this.choose({ w1: tidy(w1 + arrow[0] / 10), w2: tidy(w2 + arrow[1] / 10) });
    else if (slide) this.choose({ b: tidy(b + slide * (event.shiftKey ? 5 : 1)) });
    else if (next !== undefined) this.choose({ point: next });
    else return false;
    return true;
  }
}
