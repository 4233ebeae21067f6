// Moves through the runs, and has each view show the place.

import * as address from 'stepper/address.js';
import * as comparison from 'stepper/comparison.js';
import { beatsWhere, page } from 'stepper/data.js';
import { byId, fill, inputOf } from 'stepper/dom.js';
import * as narration from 'stepper/narration.js';
import * as output from 'stepper/output.js';
import * as queues from 'stepper/queues.js';
import * as source from 'stepper/source.js';
import * as stack from 'stepper/stack.js';
import * as timeline from 'stepper/timeline.js';

/** @import { File } from 'stepper/data.js' */

const PLAY_MILLIS = 700;

let number = page.opening;
let run = page.runs[number].open();
/** The beats that stepping stops at, by index, and which of them is shown. */
let stops = [0];
let stop = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let player;

/** @param {number} chosen */
function openRun(chosen, beat = 0) {
  number = chosen;
  run = page.runs[number].open();
  inputOf('outcome').value = String(number);
  narration.build(run);
  source.build(run, goToLine);
  stack.build(run);
  queues.build(run);
  output.build(run, goToBeat);
  timeline.build(run, goToBeat);
  goToBeat(beat);
}

/**
 * Shows a beat, even one of a kind that stepping passes over.
 * @param {number} beat
 */
function goToBeat(beat) {
  const always = [beat, run.parting, run.failing, run.beats.length - 1];
  const [lines, idle] = [inputOf('lines').checked, inputOf('idle').checked];
  stops = beatsWhere(run, ({ setting, action }, index) =>
    always.includes(index) || (setting.idle ? idle : lines || action.kind !== 'detail'));
  inputOf('scrub').max = String(stops.length - 1);
  byId('marker').style.setProperty('--at', String(stops.indexOf(run.parting) / Math.max(stops.length - 1, 1)));
  moveTo(stops.indexOf(beat));
}

/**
 * Goes to the next time that a line runs, starting over after the last.
 * @param {File} file
 * @param {number} line
 */
function goToLine(file, line) {
  const visits = beatsWhere(run, ({ position }) => position.file === file && position.line === line);
  if (visits.length > 0) goToBeat(visits.find((index) => index > stops[stop]) ?? visits[0]);
}

/** @param {number} wanted */
function show(wanted) {
  stop = Math.max(0, Math.min(wanted, stops.length - 1));
  const index = stops[stop];
  const beat = run.beats[index];
  inputOf('scrub').value = String(stop);
  narration.show(run, index);
  source.show(beat.position);
  stack.show(beat);
  queues.show(beat);
  output.show(index);
  timeline.show(run, index);
  address.write(number, index);
  if (stop === stops.length - 1) pause();
}

/** @param {number} wanted */
function moveTo(wanted) {
  pause();
  show(wanted);
}

/** @param {number} direction */
function nextCall(direction) {
  let at = stop + direction;
  while (at in stops && run.beats[stops[at]].action.kind !== 'call') at += direction;
  return at;
}

function pause() {
  clearInterval(player);
  player = undefined;
  byId('play').textContent = 'Play';
}

function playOrPause() {
  if (player) return pause();
  if (stop === stops.length - 1) show(0);
  player = setInterval(() => show(stop + 1), PLAY_MILLIS);
  byId('play').textContent = 'Pause';
}

/** @param {number} direction */
function switchRun(direction) {
  openRun((number + direction + page.runs.length) % page.runs.length);
}

function followAddress() {
  const place = address.read();
  openRun(place.run, place.beat);
}

/** @type {Record<string, (event: {shiftKey: boolean}) => void>} */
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
  const target = /** @type {Element} */ (event.target);
  const isForControl = document.querySelector('dialog[open]') || (event.key === ' ' && target.matches('button, select, summary, [type=checkbox]'));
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
byId('scrub').oninput = () => moveTo(Number(inputOf('scrub').value));
byId('parting').onclick = () => goToBeat(run.parting);
byId('failing').onclick = () => goToBeat(run.failing);
byId('outcome').onchange = () => openRun(Number(inputOf('outcome').value));
byId('lines').onchange = byId('idle').onchange = () => goToBeat(stops[stop]);
byId('compare').onclick = () => comparison.show(openRun);
byId('compare').hidden = page.runs.length < 2;
byId('close').onclick = () => /** @type {HTMLDialogElement} */ (byId('comparison')).close();
addEventListener('hashchange', followAddress);

document.title = byId('title').textContent = page.title;
byId('summary').textContent = page.summary;
fill(byId('outcome'), page.runs.map(({ name }, at) => new Option(name, String(at))));
followAddress();
