// The playground: sends each edit to the server, and shows the stepper that comes back.

/* global CodeMirror */

/**
 * @typedef {{title: string, name: string, text: string, host: string, clicks: string}} Example
 * @typedef {{hosts: string[], examples: Example[]}} Choices
 */

/** Typing has paused once there has been no key for this long. */
const PAUSE_MILLIS = 350;

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const editor = CodeMirror(byId('editor'), {
  lineNumbers: true,
  lineWrapping: true,
  theme: 'loopspec',
  screenReaderLabel: 'The program',
  // Tab leaves the editor, as it does any other control.
  extraKeys: { Tab: false, 'Shift-Tab': false },
});

/** @type {Choices} */
const { hosts, examples } = await (await fetch('choices')).json();

/** Each program keeps its own text and undo history while another is open. */
const documents = examples.map(({ text }) => CodeMirror.Doc(text));

let asking = new AbortController();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

/** @param {number} index */
function openExample(index) {
  const { name, host, clicks } = examples[index];
  editor.swapDoc(documents[index]);
  byId('name').value = name;
  byId('host').value = host;
  byId('clicks').value = clicks;
  ask();
}

/**
 * @param {string} text
 * @param {'waiting' | 'answered' | 'fault'} state
 * @param {number} line The line of the program to mark, if any.
 */
function say(text, state, line = 0) {
  byId('status').textContent = text;
  byId('status').className = state;
  byId('stepper').classList.toggle('stale', state !== 'answered');
  editor.eachLine((each) => editor.removeLineClass(each, 'background', 'faulty'));
  if (line > 0) editor.addLineClass(line - 1, 'background', 'faulty');
}

async function ask() {
  clearTimeout(pause);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const [name, host] = [byId('name').value, byId('host').value];
  const isNode = host.startsWith('node');
  byId('clicks').hidden = isNode;
  editor.setOption('mode', /\.html?$/i.test(name) ? 'htmlmixed' : 'text/typescript');
  say('Searching…', 'waiting');
  try {
    const query = new URLSearchParams({ name, host, clicks: isNode ? '' : byId('clicks').value });
    const response = await fetch(`answer?${query}`, { method: 'POST', body: editor.getValue(), signal });
    /** @type {{page: string, message: string, line: number}} */
    const { page, message, line } = await response.json();
    if (page) byId('stepper').setAttribute('srcdoc', page);
    say(message, page ? 'answered' : 'fault', line);
  } catch {
    if (!signal.aborted) say('loopspec does not answer. Copy your text before you start it again.', 'fault');
  }
}

function askSoon() {
  clearTimeout(pause);
  pause = setTimeout(ask, PAUSE_MILLIS);
}

byId('host').append(...hosts.map((host) => new Option(host)));
byId('example').append(...examples.map(({ title }, index) => new Option(title, String(index))));
byId('example').onchange = () => openExample(Number(byId('example').value));
byId('host').onchange = ask;
byId('name').oninput = byId('clicks').oninput = askSoon;
editor.on('change', askSoon);
// The edits are in this page alone.
addEventListener('beforeunload', (event) => {
  if (documents.some((each) => !each.isClean())) event.preventDefault();
});
openExample(0);
