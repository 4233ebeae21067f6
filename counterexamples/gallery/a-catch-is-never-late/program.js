const rejected = Promise.reject(new Error('rejected'));
setTimeout(() => {
  console.log('timeout');
  rejected.catch(() => {});
}, 0);
