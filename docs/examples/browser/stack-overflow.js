// The stack is finite, and the loop goes on once it has unwound.
const descend = () => 1 + descend();
setTimeout(() => console.log('the loop goes on'));
try {
  descend();
} catch (error) {
  console.log(error.name);
}
