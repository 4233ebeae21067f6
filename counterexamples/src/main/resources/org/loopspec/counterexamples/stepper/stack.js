// The functions that are running, and those that wait at an await.

import { byId, element, fill } from 'stepper/dom.js';
import * as source from 'stepper/source.js';

/** @import { Beat, Run } from 'stepper/data.js' */

/** @param {Run} run */
export function build(run) {
  byId('suspended-panel').hidden = run.beats.every((beat) => beat.suspended.count === 0);
}

/** @param {Beat} beat */
export function show({ position: { running, frames, depth }, suspended }) {
  const items = [running ? element('li', 'callback', running) : element('li', 'muted', 'empty')];
  if (depth > frames.length) items.push(element('li', 'muted', `${depth - frames.length} more`));
  items.push(...frames.toReversed().map((name) => element('li', '', name)));
  fill(byId('stack'), items);
  byId('stack').scrollTop = -byId('stack').scrollHeight;

  const waiting = suspended.first.map(({ name, file, line, awaited }) => {
    const item = element('li', '', name, awaited && ' waits for ', element('code', '', awaited));
    item.onclick = () => source.open(file, line);
    return item;
  });
  if (suspended.count > waiting.length) waiting.push(element('li', 'muted', `${suspended.count - waiting.length} more`));
  fill(byId('suspended'), waiting);
}
