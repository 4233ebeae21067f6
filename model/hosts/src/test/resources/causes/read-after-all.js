const { stat } = require('fs/promises');
const hits = [];
const visit = (name) => stat('.').then(() => {
  hits.push(name);
  return stat('.');
});
Promise.all([visit('a'), visit('b')]).then(() => require('assert').equal(hits.join(), 'a,b'));
