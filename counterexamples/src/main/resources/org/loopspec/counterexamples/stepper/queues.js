// The event loop: a box for each queue, with what waits in it.

import { page } from 'stepper/data.js';
import { byId, element, fill } from 'stepper/dom.js';

/** @import { Beat, Entry, Run } from 'stepper/data.js' */

const PHASES = ['timers', 'pending', 'idle, prepare', 'poll', 'check', 'close'];
const NODE_DRAINS = ['nextTick', 'microtasks'];
const PAGE_LISTS = ['microtasks', 'rendering'];

/** @type {Record<string, string>} */
const HINTS = {
  timers: 'soonest first',
  pending: 'I/O results that were put off',
  'idle, prepare': "Node's own",
  poll: 'I/O under way',
  check: 'immediates',
  close: 'closing handles',
  nextTick: 'after each callback',
  microtasks: 'promise jobs',
  rendering: 'frame callbacks, before the next paint',
  networking: 'under way, in any order',
};

/** @type {Map<string, {box: HTMLElement, list: HTMLElement}>} */
const lanes = new Map();

/**
 * Lanes other than a host's chief ones appear only if the run uses them.
 * @param {Run} run
 */
export function build(run) {
  const used = new Set(run.beats.flatMap((beat) => [beat.action.lane, ...beat.queues.map((queue) => queue.lane)]));
  lanes.clear();
  const rest = () => run.lanes.filter((lane) => !lanes.has(lane) && (used.has(lane) || lane === 'timers'));
  if (page.isNode) {
    const ring = group('ring', PHASES);
    ring.append(group('lanes', NODE_DRAINS));
    fill(byId('loop'), rest().length > 0 ? [ring, group('lanes', rest())] : [ring]);
  } else {
    const lists = group('lanes wide', PAGE_LISTS);
    const sources = group('lanes', rest());
    fill(byId('loop'), [element('p', 'muted', 'Task sources'), sources, element('p', 'muted', 'After each callback, and at each frame'), lists]);
  }
}

/**
 * @param {string} className
 * @param {string[]} titles
 */
function group(className, titles) {
  return element('div', className, ...titles.map((lane) => {
    const list = element('ol', 'scrolls');
    const box = element('div', 'lane', element('h3', '', lane), element('p', 'muted', HINTS[lane] ?? ''), list);
    box.dataset.lane = lane;
    lanes.set(lane, { box, list });
    return box;
  }));
}

/** @param {Beat} beat */
export function show({ ms, setting, action, queues }) {
  for (const [lane, { box, list }] of lanes) {
    const { count, first } = queues.find((queue) => queue.lane === lane) ?? { count: 0, first: [] };
    const items = first.map((entry) => item(entry, ms));
    if (count > first.length) items.push(element('li', 'muted', `${count - first.length} more`));
    if (action.kind === 'queue' && action.lane === lane) {
      items[first.findLastIndex(({ name }) => action.text.includes(name))]?.classList.add('fresh');
    }
    fill(list, items);
    box.classList.toggle('empty', count === 0);
    box.classList.toggle('here', setting.phase === lane);
    box.classList.toggle('serving', action.lane === lane);
  }
}

/**
 * @param {Entry} entry
 * @param {number} now
 */
function item({ name, due }, now) {
  if (due < 0) return element('li', '', name);
  return element('li', '', name, ' ', element('small', '', `${due > now ? 'due at' : 'due since'} ${due} ms`));
}
