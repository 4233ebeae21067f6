// The words: what a run needs, and what happens now.

import { byId, element, fill } from 'stepper/dom.js';

/** @import { Beat, Run } from 'stepper/data.js' */

/** The output panel has the whole of a longer print. */
const LONGEST_PRINT = 160;

/** @param {Run} run */
export function build(run) {
  byId('difference').hidden = run.needs.length === 0 && run.parting < 0 && run.failing < 0;
  byId('difference').classList.toggle('fails', run.failing >= 0);
  byId('parting').hidden = byId('marker').hidden = run.parting < 0;
  byId('failing').hidden = byId('failure').hidden = run.failing < 0;
  byId('failure').textContent = `This run fails. ${run.failure}`;
  fill(byId('needs'), run.needs.map((clause) => element('li', '', clause)));
}

/**
 * @param {Run} run
 * @param {number} index
 */
export function show(run, index) {
  const beat = run.beats[index];
  const { setting, action } = beat;
  const remarks = [action.remark];
  if (index === run.parting) remarks.push(`Here it parts from the usual run, ${run.usually}`);
  if (index === run.failing) remarks.push(run.failure);
  if (index === run.beats.length - 1) remarks.push(...run.epilogue);
  byId('now').className = index === run.failing ? 'fails' : action.kind;
  byId('count').textContent = `Step ${beat.step} of ${run.beats[run.beats.length - 1].step}`;
  byId('when').textContent = `${beat.ms} ms · ${setting.phase}`;
  byId('what').textContent = headline(beat);
  byId('remark').textContent = remarks.filter(Boolean).join('\n');
  byId('rule').textContent = setting.rule;
  byId('rule').title = setting.source;
  byId('sentence').textContent = setting.sentence;
}

/** @param {Beat} beat */
function headline({ action: { kind, text }, position: { file, line } }) {
  if (kind === 'stdout' || kind === 'stderr') {
    const shown = text.trim().replaceAll('\n', ' ↵ ');
    return `Prints ${shown.length > LONGEST_PRINT ? `${shown.slice(0, LONGEST_PRINT)}…` : shown || 'a blank'}`;
  }
  if (kind === 'choice') return `A choice: ${text}`;
  if (kind === 'rule') return 'Nothing runs';
  return text ? text[0].toUpperCase() + text.slice(1) : `Runs line ${line} of ${file.name}`;
}
