// Queued tasks can be promoted or aborted.
const controller = new TaskController({ priority: 'background' });
const aborter = new AbortController();
controller.signal.onprioritychange = e => console.log(e.previousPriority, '->', e.target.priority);
scheduler.postTask(() => console.log('plain'));
scheduler.postTask(() => console.log('promoted'), { signal: controller.signal });
scheduler.postTask(() => console.log('never'), { signal: aborter.signal }).catch(e => console.log(e.name));
scheduler.postTask(() => { throw new Error('thrown'); }).catch(e => console.log(e.message));
controller.setPriority('user-blocking');
aborter.abort();
