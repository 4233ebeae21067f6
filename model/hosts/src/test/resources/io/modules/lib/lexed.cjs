// exports.commented = 1
const seen = 1;
Object.defineProperty(exports, 'defined', { value: 2 });
module.exports = { seen, renamed: seen, ...require('./a'), stops: seen + 1, missed: seen };
