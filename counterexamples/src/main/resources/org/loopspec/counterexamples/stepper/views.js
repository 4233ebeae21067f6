'use strict';

// Each view draws one part of the page. A program's text reaches the document as text nodes only.

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

/** Scrolls a box, and not the window, until a child of it shows. */
function reveal(box, child) {
  const outer = box.getBoundingClientRect();
  const inner = child.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.width < outer.width / 2 && (inner.left < outer.left || inner.right > outer.right)) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

function markCurrent(box, child) {
  box.querySelector('.current')?.classList.remove('current');
  child?.classList.add('current');
  if (child) reveal(box, child);
}

const sourceView = {
  TOKENS: /(\/\/.*)|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`)|(?<![.\w$])(async|await|catch|class|const|else|export|finally|for|function|if|import|let|new|return|throw|try|var|while|yield)\b/g,
  LONGEST_COLOURED: 400,
  file: null,

  show({ file, line }) {
    const box = byId('source');
    if (this.file !== file) {
      this.file = file;
      byId('file').textContent = file.name;
      fill(box, file.text.replace(/\n$/, '').split('\n').map((text, index) => this.line(text, index + 1)));
    }
    markCurrent(box, box.children[line - 1]);
  },

  line(text, number) {
    const row = element('div');
    row.dataset.line = number;
    let end = 0;
    for (const match of text.length > this.LONGEST_COLOURED ? [] : text.matchAll(this.TOKENS)) {
      const kind = match[1] ? 'comment' : match[2] ? 'string' : 'keyword';
      row.append(text.slice(end, match.index), element('span', kind, match[0]));
      end = match.index + match[0].length;
    }
    row.append(text.slice(end));
    return row;
  },
};

const stackView = {
  show({ running, frames, depth }) {
    const items = [running ? element('li', 'callback', running) : element('li', 'muted', 'empty')];
    if (depth > frames.length) items.push(element('li', 'muted', `${depth - frames.length} more`));
    items.push(...[...frames].reverse().map((name) => element('li', '', name)));
    fill(byId('stack'), items);
    byId('stack').scrollTop = -byId('stack').scrollHeight;
  },
};

const outputView = {
  MOST_SHOWN: 500,

  show(run, index) {
    const printed = run.prints.filter((at) => at <= index);
    const pieces = printed.slice(-this.MOST_SHOWN).map((at) => {
      const { kind, text } = run.beats[at].action;
      return element('span', at === index ? `${kind} fresh` : kind, kind === 'paint' ? `[${text}]\n` : text);
    });
    if (printed.length > pieces.length) pieces.unshift(element('span', 'muted', '(step back for earlier output)\n'));
    fill(byId('output'), pieces);
    byId('output').scrollTop = byId('output').scrollHeight;
  },
};

const loopView = {
  PHASES: ['timers', 'pending', 'idle, prepare', 'poll', 'check', 'close'],
  NODE_DRAINS: ['nextTick', 'microtasks'],
  PAGE_LISTS: ['microtasks', 'rendering'],
  HINTS: {
    timers: 'set, and not yet called',
    pending: 'I/O results that were put off',
    'idle, prepare': "Node's own",
    poll: 'I/O under way',
    check: 'immediates',
    close: 'closing handles',
    nextTick: 'after each callback',
    microtasks: 'promise jobs',
    rendering: 'frame callbacks, before the next paint',
    networking: 'under way, in any order',
  },
  boxes: new Map(),

  /** Lanes other than a host's chief ones appear only if the run uses them. */
  build(run, isNode) {
    const used = new Set(run.beats.flatMap((beat) => [beat.action.lane, ...beat.queues.map((queue) => queue.lane)]));
    this.boxes.clear();
    const group = (className, lanes) => element('div', className, ...lanes.map((lane) => this.box(lane)));
    const rest = () => run.lanes.filter((lane) => !this.boxes.has(lane) && (used.has(lane) || lane === 'timers'));
    if (isNode) {
      const ring = group('ring', this.PHASES);
      ring.append(group('lanes', this.NODE_DRAINS));
      fill(byId('loop'), rest().length > 0 ? [ring, group('lanes', rest())] : [ring]);
    } else {
      const lists = group('lanes wide', this.PAGE_LISTS);
      const heading = (text) => element('p', 'muted', text);
      fill(byId('loop'), [heading('Task sources'), group('lanes', rest()), heading('After each callback, and at each frame'), lists]);
    }
  },

  box(lane) {
    const box = element('div', 'lane', element('h3', '', lane), element('p', 'muted', this.HINTS[lane] ?? ''), element('ol'));
    box.dataset.lane = lane;
    this.boxes.set(lane, box);
    return box;
  },

  show({ setting, action, queues }) {
    for (const [lane, box] of this.boxes) {
      const { count, first } = queues.find((queue) => queue.lane === lane) ?? { count: 0, first: [] };
      const items = first.map((name) => element('li', '', name));
      if (count > first.length) items.push(element('li', 'muted', `${count - first.length} more`));
      if (action.kind === 'queue' && action.lane === lane) items.at(-1)?.classList.add('fresh');
      fill(box.lastChild, items);
      box.classList.toggle('here', setting.phase === lane);
      box.classList.toggle('serving', action.lane === lane);
    }
  },
};

const timelineView = {
  PIXELS_PER_MS: 4,
  WIDEST: 320,
  LEAST_WIDTH: 42,
  LETTER_WIDTH: 7,
  LONGEST_WORD: 16,

  /** Every span has a least width and every wait a greatest, so the scale holds only between those. */
  build(run, goTo) {
    const pixels = (ms) => Math.min(ms * this.PIXELS_PER_MS, this.WIDEST);
    byId('timeline-panel').hidden = run.spans.length === 0;
    fill(byId('timeline'), run.spans.map((span, index) => {
      const before = run.spans[index - 1];
      const button = element('button', span.frame ? 'frame' : '', span.paint ? 'paint' : span.name.replace(/ \(.*/, ''));
      button.title = `${span.start} to ${span.end} ms: ${span.paint || span.name}`;
      button.onclick = () => goTo(span.beat);
      const column = element('div', '', element('span', 'muted', before?.start === span.start ? '' : `${span.start}`), button);
      const letters = Math.min(Math.max(...button.textContent.split(' ').map((word) => word.length)), this.LONGEST_WORD);
      const least = Math.max(this.LEAST_WIDTH, 10 + letters * this.LETTER_WIDTH);
      column.style.width = `${least + pixels(span.end - span.start)}px`;
      column.style.marginLeft = `${before ? 3 + pixels(span.start - before.end) / 2 : 0}px`;
      return column;
    }));
  },

  show(run, index) {
    const box = byId('timeline');
    markCurrent(box, box.children[run.spans.findLastIndex((span) => span.beat <= index)]?.lastChild);
  },
};

const narrationView = {
  show(run, index) {
    const { step, ms, setting, action, position } = run.beats[index];
    const remarks = [action.remark];
    if (index === run.parting) remarks.push(`Here it parts from the usual run, which next ${run.usually}`);
    if (index === run.beats.length - 1) remarks.push(...run.epilogue);
    byId('now').className = action.kind;
    byId('when').textContent = `Step ${step} · ${ms} ms · ${setting.phase}`;
    byId('what').textContent = this.headline(action, position);
    byId('remark').textContent = remarks.filter(Boolean).join('\n');
    byId('rule').textContent = setting.rule;
    byId('rule').title = setting.source;
    byId('sentence').textContent = setting.sentence;
  },

  headline({ kind, text }, { line }) {
    if (kind === 'stdout' || kind === 'stderr') return `Prints ${text.trimEnd() || 'a blank'}`;
    if (kind === 'choice') return `A choice: ${text}`;
    if (kind === 'rule') return 'Nothing runs';
    return text ? text[0].toUpperCase() + text.slice(1) : `Runs line ${line}`;
  },
};
