import { clamp, type Point } from '../../plot/frame.js';
import { arrowOf, onGestures } from '../ui/gestures.js';
import type { Keys, Panel } from '../ui/panel.js';

interface Angles {
  turn: number;
  tilt: number;
}

export interface Turnable {
  /** The angles now, unless the plot is flat. */
  angles(): Angles | undefined;
  turnTo(angles: Angles): void;
}

function turned({ turn, tilt }: Angles, [right, down]: Point): Angles {
  return {
    turn: ((((Math.round(turn + right) + 180) % 360) + 360) % 360) - 180,
    tilt: clamp(Math.round(tilt + down), [-90, 90]),
  };
}

export function turnByDragging(panel: Panel, { angles, turnTo }: Turnable): void {
  onGestures(panel, {
    grab: (from) => {
      const start = angles();
      return (
        start && ((pixel) => turnTo(turned(start, [(pixel[0] - from[0]) / 2, (pixel[1] - from[1]) / 2])))
      );
    },
    letsScroll: true,
  });
}

export function turningKeys({ angles, turnTo }: Turnable): Keys {
  const press = (event: KeyboardEvent): boolean => {
    const [arrow, start] = [arrowOf(event), angles()];
    if (arrow && start) turnTo(turned(start, [5 * arrow[0], -5 * arrow[1]]));
    return Boolean(arrow);
  };
  return { help: 'Arrows turn and tilt the view.', press };
}
