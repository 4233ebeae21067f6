// A page's tasks against its frames.

import { button, byId, element, fill, markCurrent } from 'stepper/dom.js';

/** @import { Run } from 'stepper/data.js' */

const PIXELS_PER_MS = 4;
const WIDEST = 320;
const LEAST_WIDTH = 42;
const LETTER_WIDTH = 7;
const LONGEST_WORD = 16;

const pixels = (/** @type {number} */ ms) => Math.min(ms * PIXELS_PER_MS, WIDEST);

/**
 * Every span has a least width and every wait a greatest, so the scale holds only between those.
 * @param {Run} run
 * @param {(beat: number) => void} goToBeat
 */
export function build(run, goToBeat) {
  byId('timeline-panel').hidden = run.spans.length === 0;
  fill(byId('timeline'), run.spans.map((span, index) => {
    const before = run.spans[index - 1];
    const title = span.paint ? 'paint' : span.name.replace(/ \(.*/, '');
    const block = button(title, () => goToBeat(span.beat));
    block.classList.toggle('frame', span.frame);
    block.title = `${span.start} to ${span.end} ms: ${span.paint || span.name}`;
    const column = element('div', '', element('span', 'muted', before?.start === span.start ? '' : `${span.start}`), block);
    const letters = Math.min(Math.max(...title.split(' ').map((word) => word.length)), LONGEST_WORD);
    column.style.width = `${Math.max(LEAST_WIDTH, 10 + letters * LETTER_WIDTH) + pixels(span.end - span.start)}px`;
    column.style.marginLeft = `${before ? 3 + pixels(span.start - before.end) / 2 : 0}px`;
    return column;
  }));
}

/**
 * @param {Run} run
 * @param {number} index
 */
export function show(run, index) {
  const box = byId('timeline');
  markCurrent(box, box.children[run.spans.findLastIndex((span) => span.beat <= index)]?.lastElementChild);
}
