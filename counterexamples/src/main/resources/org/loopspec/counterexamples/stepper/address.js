// Keeps the place in the page's address, as in #run=2&step=14.3: the fourth thing that happens in step 14.

import { page } from 'stepper/data.js';

/** Browsers refuse a page that changes its address too often. */
const QUIET_MILLIS = 120;

let wanted = '';
let isResting = false;

/** The place that the address names. Without one, it is the start of the run that was asked for. */
export function read() {
  const [, number, step = '0', offset = '0'] = /^#run=(\d+)(?:&step=(\d+)(?:\.(\d+))?)?$/.exec(location.hash) ?? [];
  const run = Number(number) - 1;
  if (!(run in page.runs)) return { run: page.opening, beat: 0 };
  const { beats } = page.runs[run].open();
  const first = beats.findIndex((beat) => beat.step >= Number(step));
  return { run, beat: first < 0 ? beats.length - 1 : Math.min(first + Number(offset), beats.length - 1) };
}

/**
 * @param {number} run
 * @param {number} index
 */
export function write(run, index) {
  const { beats } = page.runs[run].open();
  const { step } = beats[index];
  const offset = index - beats.findIndex((beat) => beat.step === step);
  wanted = `#run=${run + 1}&step=${step}${offset > 0 ? `.${offset}` : ''}`;
  flush();
}

/** A page within another, as in the playground, has no address of its own. */
function flush() {
  if (isResting || location.hash === wanted || window !== top) return;
  history.replaceState(null, '', wanted);
  isResting = true;
  setTimeout(() => {
    isResting = false;
    flush();
  }, QUIET_MILLIS);
}
