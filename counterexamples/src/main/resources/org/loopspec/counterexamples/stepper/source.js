// The source, with a tab for each file that ran.

import { button, byId, clicked, element, fill, markCurrent } from 'stepper/dom.js';

/** @import { File, Position, Run } from 'stepper/data.js' */

const TOKENS = /(\/\/.*)|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`)|(?<![.\w$])(async|await|catch|class|const|else|export|finally|for|function|if|import|let|new|return|throw|try|var|while|yield)\b/g;
const LONGEST_COLOURED = 400;

/** @type {Map<File, HTMLElement>} */
let tabs = new Map();
/** @type {File | null} */
let shown = null;
/** @type {Position | null} */
let running = null;

/**
 * @param {Run} run
 * @param {(file: File, line: number) => void} goToLine
 */
export function build(run, goToLine) {
  const files = new Set(run.beats.map((beat) => beat.position.file));
  tabs = new Map([...files].map((file) => [file, button(file.name, () => open(file))]));
  shown = null;
  fill(byId('files'), [...tabs.values()]);
  byId('source').onclick = (event) => {
    const line = clicked(event, 'line');
    if (shown && line !== null) goToLine(shown, line);
  };
}

/**
 * Follows the step. Where no line runs, the file that is open stays.
 * @param {Position} position
 */
export function show(position) {
  running = position;
  open(position.line > 0 || !shown ? position.file : shown);
}

/**
 * Opens a file, and marks a line of it: by default the running one, if it is there.
 * @param {File} file
 */
export function open(file, line = running?.file === file ? running.line : 0) {
  const box = byId('source');
  if (shown !== file) {
    shown = file;
    fill(box, file.text.replace(/\n$/, '').split('\n').map(row));
    markCurrent(byId('files'), tabs.get(file));
  }
  markCurrent(box, box.children[line - 1]);
}

/**
 * @param {string} text
 * @param {number} index
 */
function row(text, index) {
  const node = element('div');
  node.dataset.line = String(index + 1);
  let end = 0;
  for (const match of text.length > LONGEST_COLOURED ? [] : text.matchAll(TOKENS)) {
    const kind = match[1] ? 'comment' : match[2] ? 'string' : 'keyword';
    node.append(text.slice(end, match.index), element('span', kind, match[0]));
    end = match.index + match[0].length;
  }
  node.append(text.slice(end));
  return node;
}
