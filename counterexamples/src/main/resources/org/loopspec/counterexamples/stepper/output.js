// What the run has printed, and on request what it has still to print. A click on a line goes to its step.

import { beatsWhere } from 'stepper/data.js';
import { byId, clicked, element, fill, reveal } from 'stepper/dom.js';

/** @import { Run } from 'stepper/data.js' */

/** @type {HTMLElement[]} */
let pieces = [];
/** How many of the pieces have been printed. */
let printed = 0;

/**
 * An element for each thing that a run prints or paints, which knows its beat.
 * @param {Run} run
 */
export function piecesOf(run) {
  return beatsWhere(run, ({ action }) => ['stdout', 'stderr', 'paint'].includes(action.kind)).map((index) => {
    const { kind, text } = run.beats[index].action;
    const piece = element('span', kind, kind === 'paint' ? `[${text}]\n` : text);
    piece.dataset.beat = String(index);
    return piece;
  });
}

/**
 * @param {Run} run
 * @param {(beat: number) => void} goToBeat
 */
export function build(run, goToBeat) {
  pieces = piecesOf(run);
  printed = 0;
  fill(byId('output'), []);
  fill(byId('coming'), pieces);
  byId('prints').onclick = (event) => {
    const beat = clicked(event, 'beat');
    if (beat !== null) goToBeat(beat);
  };
}

/** @param {number} index */
export function show(index) {
  const beatOf = (/** @type {number} */ at) => Number(pieces[at].dataset.beat);
  pieces[printed - 1]?.classList.remove('fresh');
  while (printed < pieces.length && beatOf(printed) <= index) byId('output').append(pieces[printed++]);
  while (printed > 0 && beatOf(printed - 1) > index) byId('coming').prepend(pieces[--printed]);
  if (printed > 0) {
    pieces[printed - 1].classList.toggle('fresh', beatOf(printed - 1) === index);
    reveal(byId('prints'), pieces[printed - 1]);
  }
}
