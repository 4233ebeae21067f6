// Arrays: holes, mutation, copies and the order in which a sort compares.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [1, , 3].map((x) => x * 2).concat([4, [5]], 6));
show(() => Object.keys([, 'a', , 'b'].reverse()));
show(() => {
  const a = [1, 2, 3, 4, 5];
  return [a.splice(1, 2, 'x', 'y', 'z'), a.unshift(0, -1), a.shift(), a.pop(), a];
});
show(() => {
  const a = [1, , 3, 4];
  a.splice(0, 1);
  a.unshift(7, 8);
  return Object.entries(a);
});
show(() => [1, 2, 3, 4, 5].copyWithin(1, 0, 3).fill(0, -1));
show(() => [[NaN].includes(NaN), [NaN].indexOf(NaN), [1, 2, 1].lastIndexOf(1, -2)]);
show(() => [10, 9, undefined, 1, , 'b'].sort());
show(() => {
  const calls = [];
  [5, 3, 9, 1, 7].sort((a, b) => (calls.push(`${a}?${b}`), a - b));
  return calls;
});
show(() => {
  const a = [1];
  a.push(a, 2);
  return a.join('-');
});
show(() => Array.from({ length: 3, 1: 'x' }, (v, i) => v || i));
show(() => {
  class Stack extends Array {}
  return Stack.of(1, 2).filter(Boolean) instanceof Stack;
});
show(() => [1, [2, [3, [4]]]].flat(2));
show(() => [3, 1, 2].toSorted().toReversed().with(-1, 0).toSpliced(1, 1, 'a'));
show(() => [].reduce((a, b) => a + b));
show(() => [].forEach('each'));
show(() => new Array(-1));
show(() => Object.freeze([1]).push(2));
