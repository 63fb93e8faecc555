import { type Binding, button, type Control, group, pinned } from './controls.js';
import { setText } from './dom.js';

export interface Timeline {
  /** The figure. Playing stops when it leaves the screen. */
  host: HTMLElement & { ready: Promise<void> };
  step: Binding<number>;
  limit: number;
  isFinished(): boolean;
}

/** Early steps play slowly, because they change the most. */
const pauseAfter = (step: number): number => Math.max(40, 600 * 0.85 ** step);
const stepAfter = (step: number): number => step + 1 + Math.floor(step / 60);

/** Play, Step and Rewind. With reduced motion, Play goes straight to the end. */
export function transport({ host, step, limit, isFinished }: Timeline): Control {
  let playing: { expected: number } | undefined;
  const isOver = (): boolean => step.get() >= limit || isFinished();

  function setPlaying(next: typeof playing): void {
    playing = next;
    setText(play.node, playing ? 'Pause' : 'Play');
    // Screen readers hold their announcements until the run is over.
    host.shadowRoot?.firstElementChild?.setAttribute('aria-busy', String(Boolean(playing)));
  }

  async function run(): Promise<void> {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return step.set(limit);
    const mine = { expected: isOver() ? 0 : step.get() + 1 };
    setPlaying(mine);
    while (playing === mine) {
      step.set(mine.expected);
      await host.ready;
      if (isOver()) break;
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(mine.expected)));
      // Anything else that moves the step, such as a new seed, ends the run.
      if (step.get() !== mine.expected) break;
      mine.expected = Math.min(limit, stepAfter(mine.expected));
    }
    if (playing === mine) setPlaying(undefined);
  }

  function goTo(target: number): void {
    setPlaying(undefined);
    step.set(target);
  }

  const play = button('Play', () => (playing ? setPlaying(undefined) : run()));
  const forward = button('Step', () => isOver() || goTo(step.get() + 1));
  const rewind = button('Rewind', () => goTo(0));
  play.node.className = 'primary';
  new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || setPlaying(undefined)).observe(
    host,
  );

  const sync = (): void => {
    forward.node.setAttribute('aria-disabled', String(isOver()));
    rewind.node.setAttribute('aria-disabled', String(step.get() === 0));
  };
  return pinned({ node: group('row', play, forward, rewind).node, sync });
}
