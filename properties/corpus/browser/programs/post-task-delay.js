// Delayed tasks, continuations and timers race.
scheduler.postTask(() => console.log('delayed'), { delay: 20, priority: 'user-blocking' });
scheduler.postTask(() => console.log('now'), { priority: 'background' });
setTimeout(() => console.log('timer'));
scheduler.yield().then(() => console.log('yield'));
