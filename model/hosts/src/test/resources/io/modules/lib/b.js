module.exports = { sawOfA: Object.keys(require('./a.js')), isMain: require.main === module };
