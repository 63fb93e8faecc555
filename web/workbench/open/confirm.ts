import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';

interface Question {
  openName: string;
  nextName: string;
  answer(isAgreed: boolean): void;
}

/** Asks before one table takes the place of another whose models have not been downloaded. */
export class Confirmation {
  readonly #host: ReactiveControllerHost & HTMLElement;
  #question: Question | undefined;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
  }

  async ask(openName: string, nextName: string): Promise<boolean> {
    this.#question?.answer(false);
    const answer = new Promise<boolean>((resolve) => {
      this.#question = { openName, nextName, answer: resolve };
    });
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const dialog = this.#host.querySelector('dialog') as HTMLDialogElement;
    dialog.returnValue = '';
    if (!dialog.open) dialog.showModal();
    return answer;
  }

  render(): TemplateResult {
    const { openName, nextName, answer } = this.#question ?? {};
    const close = ({ target }: { target: HTMLDialogElement }): void =>
      answer?.(target.returnValue === 'open');
    return html`<dialog aria-labelledby="confirm-title" aria-describedby="confirm-text" @close=${close}>
      <form method="dialog" class="figure flow">
        <b id="confirm-title">Open ${nextName}?</b>
        <p id="confirm-text">What was fitted to ${openName} has not been downloaded, and will be lost.</p>
        <div class="row"><button autofocus>Keep my work</button><button class="primary" value="open">Open it</button></div>
      </form>
    </dialog>`;
  }
}
