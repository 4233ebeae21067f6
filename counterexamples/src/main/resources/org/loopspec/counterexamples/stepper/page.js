
// Reads the data that PageData.java wrote, and moves through it.

/** A list in the pool holds the indexes of earlier values, and the last value is the root. */
function unpool(pool) {
  pool.forEach((value, index) => {
    if (Array.isArray(value)) pool[index] = value.map((at) => pool[at]);
  });
  return pool.at(-1);
}

/** Makes a reader that names a tuple's fields. A shared tuple gives one shared object. */
function record(fields) {
  const known = new Map();
  return (tuple) => {
    if (!known.has(tuple)) {
      known.set(tuple, Object.fromEntries(Object.entries(fields).map(([name, read], at) => [name, read(tuple[at])])));
    }
    return known.get(tuple);
  };
}

const plain = (value) => value;
const listOf = (read) => (values) => values.map((value) => read(value));

const readBeat = record({
  step: plain,
  ms: plain,
  setting: record({ phase: plain, rule: plain, sentence: plain, source: plain, idle: Boolean }),
  action: record({ kind: plain, lane: plain, text: plain, remark: plain }),
  position: record({ file: record({ name: plain, text: plain }), line: plain, running: plain, frames: plain, depth: plain }),
  queues: listOf(record({ lane: plain, count: plain, first: plain })),
});

const readRun = record({
  name: plain,
  needs: plain,
  parting: plain,
  usually: plain,
  lanes: plain,
  epilogue: plain,
  spans: listOf(record({ beat: plain, start: plain, end: plain, frame: Boolean, name: plain, paint: plain })),
  beats: listOf(readBeat),
});

const readPage = record({ title: plain, summary: plain, isNode: Boolean, opening: plain, runs: plain });
const page = readPage(unpool(JSON.parse(byId('data').textContent)));

const PLAY_MILLIS = 700;

let run;
/** The beats that stepping stops at, by index, and which of them is shown. */
let stops = [];
let stop = 0;
let player = null;

const indexesOf = (test) => [...run.beats.keys()].filter((index) => test(run.beats[index], index));

function openRun(number) {
  run = readRun(page.runs[number]);
  run.prints ??= indexesOf(({ action }) => ['stdout', 'stderr', 'paint'].includes(action.kind));
  byId('outcome').value = number;
  byId('difference').hidden = run.needs.length === 0 && run.parting < 0;
  byId('parting').hidden = byId('marker').hidden = run.parting < 0;
  fill(byId('needs'), run.needs.map((clause) => element('li', '', clause)));
  loopView.build(run, page.isNode);
  timelineView.build(run, goToBeat);
  pause();
  chooseStops(0);
}

function chooseStops(beat) {
  const lines = byId('lines').checked;
  const idle = byId('idle').checked;
  stops = indexesOf(({ setting, action }, index) =>
    index === run.beats.length - 1 || index === run.parting || (setting.idle ? idle : lines || action.kind !== 'detail'));
  byId('scrub').max = stops.length - 1;
  byId('marker').style.setProperty('--at', stops.indexOf(run.parting) / Math.max(stops.length - 1, 1));
  goToBeat(beat);
}

function goToBeat(beat) {
  goTo(stops.findIndex((index) => index >= beat));
}

function goTo(wanted) {
  stop = Math.max(0, Math.min(wanted, stops.length - 1));
  const index = stops[stop];
  const beat = run.beats[index];
  byId('scrub').value = stop;
  byId('count').textContent = `${stop + 1} / ${stops.length}`;
  narrationView.show(run, index);
  sourceView.show(beat.position);
  stackView.show(beat.position);
  loopView.show(beat);
  outputView.show(run, index);
  timelineView.show(run, index);
  if (stop === stops.length - 1) pause();
}

function moveTo(wanted) {
  pause();
  goTo(wanted);
}

function nextCall(direction) {
  let at = stop + direction;
  while (at in stops && run.beats[stops[at]].action.kind !== 'call') at += direction;
  return at;
}

function pause() {
  clearInterval(player);
  player = null;
  byId('play').textContent = 'Play';
}

function playOrPause() {
  if (player) return pause();
  if (stop === stops.length - 1) goTo(0);
  player = setInterval(() => goTo(stop + 1), PLAY_MILLIS);
  byId('play').textContent = 'Pause';
}

function switchRun(direction) {
  openRun((Number(byId('outcome').value) + direction + page.runs.length) % page.runs.length);
}

const KEYS = {
  ArrowRight: (event) => moveTo(event.shiftKey ? nextCall(1) : stop + 1),
  ArrowLeft: (event) => moveTo(event.shiftKey ? nextCall(-1) : stop - 1),
  Home: () => moveTo(0),
  End: () => moveTo(Infinity),
  ' ': playOrPause,
  '[': () => switchRun(-1),
  ']': () => switchRun(1),
};

document.addEventListener('keydown', (event) => {
  const isForControl = event.key === ' ' && event.target.matches('button, select, [type=checkbox]');
  if (Object.hasOwn(KEYS, event.key) && !isForControl && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    KEYS[event.key](event);
  }
});

byId('first').onclick = KEYS.Home;
byId('back').onclick = KEYS.ArrowLeft;
byId('play').onclick = playOrPause;
byId('forward').onclick = KEYS.ArrowRight;
byId('last').onclick = KEYS.End;
byId('scrub').oninput = (event) => moveTo(Number(event.target.value));
byId('parting').onclick = () => moveTo(stops.indexOf(run.parting));
byId('outcome').onchange = (event) => openRun(Number(event.target.value));
byId('lines').onchange = byId('idle').onchange = () => chooseStops(stops[stop]);

document.title = byId('title').textContent = page.title;
byId('summary').textContent = page.summary;
fill(byId('outcome'), page.runs.map(([name], number) => new Option(name, number)));
openRun(page.opening);
