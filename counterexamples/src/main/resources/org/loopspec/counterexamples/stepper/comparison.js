// The whole output of every run, side by side. A click on a line opens that run at its step.

import { page } from 'stepper/data.js';
import { button, byId, clicked, element, fill } from 'stepper/dom.js';
import { piecesOf } from 'stepper/output.js';

/** @param {(run: number, beat: number) => void} openRun */
export function show(openRun) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('comparison'));
  const outputs = page.runs.map(({ open }) => piecesOf(open()));
  fill(byId('columns'), outputs.map((pieces, number) => {
    const choose = (/** @type {number} */ beat) => {
      dialog.close();
      openRun(number, beat);
    };
    const text = element('pre', 'prints');
    fill(text, pieces);
    pieces.forEach((piece, at) => piece.classList.toggle('differs', piece.textContent !== outputs[0][at]?.textContent));
    text.onclick = (event) => {
      const beat = clicked(event, 'beat');
      if (beat !== null) choose(beat);
    };
    const { name, failure } = page.runs[number].open();
    return element('section', '', button(name, () => choose(0)), text, element('p', 'failure', failure));
  }));
  dialog.showModal();
}
