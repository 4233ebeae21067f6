// A continuation inherits its task's priority across a timer.
scheduler.postTask(async () => {
  await new Promise(resolve => setTimeout(resolve, 5));
  scheduler.postTask(() => console.log('visible'));
  await scheduler.yield();
  console.log('background goes on');
}, { priority: 'background' });
