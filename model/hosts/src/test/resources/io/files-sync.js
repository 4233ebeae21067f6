// The synchronous calls, and the errors that Linux gives.
const fs = require('fs');
const os = require('os');
const dir = fs.mkdtempSync(os.tmpdir() + '/loopspec-');
const at = (name) => dir + '/' + name;
function show(name, action) {
  try {
    console.log(name, JSON.stringify(action()));
  } catch (error) {
    console.log(name, error.code, error.errno, error.syscall, error.message.split(dir).join('DIR'));
  }
}
show('missing', () => fs.readFileSync(at('none')));
show('write', () => fs.writeFileSync(at('a'), 'héllo'));
show('append', () => fs.appendFileSync(at('a'), Buffer.from(' world')));
show('read', () => [fs.readFileSync(at('a'), 'utf8'), fs.readFileSync(at('a'), { encoding: 'hex' })]);
show('exclusive', () => fs.writeFileSync(at('a'), '', { flag: 'wx' }));
show('under a file', () => fs.statSync(at('a/b')));
show('mkdir', () => fs.mkdirSync(at('d')));
show('mkdir again', () => fs.mkdirSync(at('d')));
show('mkdir deep', () => fs.mkdirSync(at('x/y')));
show('mkdir recursive', () => fs.mkdirSync(at('d/e/f'), { recursive: true }).slice(dir.length));
show('copy', () => fs.copyFileSync(at('a'), at('d/e/b')));
show('copy exclusive', () => fs.copyFileSync(at('a'), at('d/e/b'), fs.constants.COPYFILE_EXCL));
show('rename folder', () => fs.renameSync(at('d'), at('g')));
show('rename missing', () => fs.renameSync(at('d'), at('h')));
show('rename onto folder', () => fs.renameSync(at('a'), at('g')));
show('list', () => fs.readdirSync(dir, { recursive: true }));
show('types', () => fs.readdirSync(dir, { withFileTypes: true }).map((e) => [e.name, e.isFile(), e.isDirectory()]));
show('list a file', () => fs.readdirSync(at('a')));
show('size', () => [fs.statSync(at('g/e/b')).size, fs.statSync(at('no'), { throwIfNoEntry: false })]);
show('rmdir', () => fs.rmdirSync(at('g')));
show('unlink folder', () => fs.unlinkSync(at('g')));
show('write folder', () => fs.writeFileSync(at('g'), 'x'));
show('exists', () => [fs.existsSync(at('g')), fs.existsSync(at('d')), fs.existsSync({}), fs.existsSync('')]);
const fd = fs.openSync(at('a'), 'r+');
const buffer = Buffer.alloc(4);
show('unlink while open', () => fs.unlinkSync(at('a')));
show('positions', () => [fs.writeSync(fd, 'J'), fs.readSync(fd, buffer, 1, 2, null), fs.readSync(fd, buffer, 0, 1, 0), buffer.toString('hex')]);
show('truncate', () => [fs.ftruncateSync(fd, 5), fs.fstatSync(fd).size, fs.readFileSync(fd, 'utf8')]);
show('close', () => fs.closeSync(fd));
show('closed', () => fs.fstatSync(fd));
show('own source', () => fs.readFileSync(__filename, 'utf8').slice(0, 18));
show('require', () => [fs.writeFileSync(at('m.js'), 'module.exports = 7;'), require(at('m'))]);
show('bad data', () => fs.writeFileSync(at('a'), 5));
show('remove', () => [fs.rmSync(dir, { recursive: true }), fs.existsSync(dir), fs.rmSync(dir, { force: true })]);
fs.writeSync(1, 'direct\n');
