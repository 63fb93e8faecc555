import { clamp, type Point } from '../../plot/frame.js';
import { arrowOf } from '../../ui/gestures.js';
import type { PanelContent } from '../../ui/panel.js';

/** Both are in whole degrees. */
interface Angles {
  turn: number;
  tilt: number;
}

const DEGREES_PER_KEY = 5;
const DEGREES_PER_PIXEL = 0.5;

/** The same direction, as an angle from −180 to 179. */
function wrapped(degrees: number): number {
  return ((((degrees + 180) % 360) + 360) % 360) - 180;
}

function turned({ turn, tilt }: Angles, [right, down]: Point, degreesPerUnit: number): Angles {
  return {
    turn: wrapped(Math.round(turn + degreesPerUnit * right)),
    tilt: clamp(Math.round(tilt + degreesPerUnit * down), [-90, 90]),
  };
}

/** What a panel needs for the reader to turn its scene. */
export function turning(
  angles: () => Angles,
  turnTo: (angles: Angles) => void,
): Pick<PanelContent, 'keys' | 'gestures'> {
  const press = (event: KeyboardEvent): boolean => {
    const arrow = arrowOf(event);
    if (arrow) turnTo(turned(angles(), [arrow[0], -arrow[1]], DEGREES_PER_KEY));
    return Boolean(arrow);
  };
  return {
    keys: { help: 'Arrows turn and tilt the view.', press },
    gestures: {
      grab: ({ pixel: from }) => {
        const start = angles();
        return (pixel) => turnTo(turned(start, [pixel[0] - from[0], pixel[1] - from[1]], DEGREES_PER_PIXEL));
      },
    },
  };
}
