/**
 * A double tap is one tap, everywhere in the app:
 * - Its second half is dropped, whatever has come to lie under the finger.
 * - A button whose request is unanswered takes no further tap.
 *
 * Taps that are meant to repeat opt out with `data-repeats="name"`, on the control or around it. Both halves
 * must land under the same name, so a double tap elsewhere never spills over into such a control.
 */

const CONTROLS = 'button, a, summary, label, input[type="radio"], input[type="checkbox"]';
/** Longer than usual, for people with slow or shaky hands. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;

interface Tap {
  readonly control: Element;
  readonly repeats: string | undefined;
  readonly x: number;
  readonly y: number;
  /** When it was made, repeated or answered, whichever came last. */
  at: number;
}

let last: Tap | null = null;
/** The tap whose handlers are running. */
let current: Tap | null = null;
/** What made the latest press. */
let pointer = 'mouse';
const waiting = new Map<Element, Promise<unknown>>();

/** A dialog's backdrop is a control too, since it closes the dialog. */
function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.matches('dialog') ? target : target.closest(CONTROLS);
}

function repeatsAt(control: Element | null): string | undefined {
  return control?.closest<HTMLElement>('[data-repeats]')?.dataset.repeats;
}

/** A control that acts when the finger lifts, before any click, asks this itself. */
export function isSecondHalf(event: MouseEvent): boolean {
  // A click from the keyboard or a script has a `detail` of 0.
  if (!last || (event.detail === 0 && event.type !== 'pointerup')) return false;
  const control = controlAt(event.target);
  if (last.repeats !== undefined && last.repeats === repeatsAt(control)) return false;
  // The system counts a mouse's clicks, at the speed that its owner has set. Not every phone counts taps.
  if (pointer === 'mouse') return event.detail > 1;
  const isSoon = event.timeStamp - last.at < DOUBLE_TAP_MS;
  if (!isSoon || Math.hypot(event.clientX - last.x, event.clientY - last.y) > DOUBLE_TAP_PX) return false;
  // Where nothing has moved, a tap on the neighbour was aimed at the neighbour.
  return control === last.control || controlAt(document.elementFromPoint(last.x, last.y)) !== last.control;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judgeClick(event: MouseEvent): void {
  // A label passes its click on to its field.
  if (current?.control instanceof HTMLLabelElement && current.control.control === event.target) return;
  const control = controlAt(event.target);
  if (isSecondHalf(event) || (control !== null && waiting.has(control))) {
    if (last) last.at = event.timeStamp;
    return drop(event);
  }
  const { clientX: x, clientY: y, timeStamp: at } = event;
  current = control && { control, repeats: repeatsAt(control), x, y, at };
  if (event.detail > 0) last = current;
  setTimeout(() => (current = null));
}

/** The second press would take the focus from where the first put it, or open a list that came under it. */
function keepFocus(event: MouseEvent): void {
  if (last?.control.matches('button, dialog') && isSecondHalf(event)) event.preventDefault();
}

function judgeKey(event: KeyboardEvent): void {
  const isHeldOnButton = event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement;
  if (isHeldOnButton && repeatsAt(event.target) === undefined) drop(event);
}

function release(button: Element): void {
  waiting.delete(button);
  button.removeAttribute('aria-disabled');
  button.removeAttribute('data-waiting');
}

/** Once a form's text is changed, submitting it again is a new request, so its button is freed. */
function releaseForm({ target }: Event): void {
  const form = target instanceof HTMLInputElement ? target.form : null;
  for (const button of waiting.keys()) {
    if (form && button instanceof HTMLButtonElement && button.form === form) release(button);
  }
}

/** Makes the button that is being tapped, if any, wait for this answer. */
export function disableTappedButtonUntil<Result>(answer: Promise<Result>): Promise<Result> {
  const tap = current;
  if (!tap || tap.repeats !== undefined) return answer;
  const { control } = tap;
  // A button that says for itself when it is disabled is left to do so.
  if (!control.matches('button:not([aria-disabled])')) return answer;
  waiting.set(control, answer);
  control.setAttribute('aria-disabled', 'true');
  control.setAttribute('data-waiting', '');
  const settle = (): void => {
    // A slow answer changes the screen just as an impatient finger comes down again.
    tap.at = performance.now();
    if (waiting.get(control) === answer) release(control);
  };
  answer.then(settle, settle);
  return answer;
}

export function dropDoubleTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (pointer = pointerType), true);
  addEventListener('mousedown', keepFocus, true);
  addEventListener('click', judgeClick, true);
  addEventListener('keydown', judgeKey, true);
  addEventListener('input', releaseForm, true);
}
