class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  get square() {
    return this.x * this.x + this.y * this.y;
  }
}

const tree = (depth) => (depth ? { left: tree(depth - 1), right: tree(depth - 1) } : { left: null, right: null });
const size = (node) => (node.left ? 1 + size(node.left) + size(node.right) : 1);

let position = new Vector(0, 0);
let total = 0;
for (let i = 0; i < 6e6; i++) {
  position = position.plus(new Vector(1, i & 1 ? 1 : -1));
  total += position.square > i ? 1 : 0;
}
for (let i = 0; i < 200; i++) total += size(tree(14));
console.log(`${total}`);
