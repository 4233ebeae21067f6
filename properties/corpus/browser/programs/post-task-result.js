// A scheduled task's promise settles after the task's microtasks.
scheduler.postTask(() => { queueMicrotask(() => { console.log('m1'); queueMicrotask(() => console.log('m2')); }); }).then(() => console.log('settled'));
scheduler.postTask(() => { queueMicrotask(() => { console.log('n1'); queueMicrotask(() => console.log('n2')); }); throw 1; }).catch(() => console.log('rejected'));
