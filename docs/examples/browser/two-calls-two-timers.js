// Two calls in a row share a checkpoint. Two timers have one each.
function ring(room) {
  queueMicrotask(() => console.log('echo in the', room));
  console.log('ring in the', room);
}
ring('hall');
ring('attic');
setTimeout(ring, 0, 'cellar');
setTimeout(ring, 0, 'garden');
