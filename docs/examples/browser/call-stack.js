// Calls stack up and unwind. The timer's callback starts on an empty stack, a second later.
function plate() {
  console.log('plate');
  setTimeout(function wash() {
    console.log('wash');
  }, 1000);
}
function cook() {
  console.log('cook');
  plate();
}
function dinner() {
  console.log('dinner');
  cook();
}
dinner();
