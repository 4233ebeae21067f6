function greet(name) {
  setTimeout(() => console.log('later'), 0);
  console.log('hello', name);
}
function main() {
  greet('you');
  console.log('done');
}
main();
