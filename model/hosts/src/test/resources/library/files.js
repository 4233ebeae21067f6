require('stream');
const fs = require('fs');
const { join } = require('path');

const folder = fs.mkdtempSync(join(require('os').tmpdir(), 'files-'));
process.chdir(folder);

function show(name, action) {
  try {
    console.log(name, action());
  } catch (error) {
    console.log(name, 'throws', error.code);
  }
}

fs.mkdirSync('a/b', { recursive: true });
fs.writeFileSync('a/f', 'héllo', { mode: 0o640 });
fs.symlinkSync('a/f', 'soft');
fs.linkSync('a/f', 'hard');
fs.appendFileSync('hard', '!');
fs.utimesSync('hard', 1000.5, new Date(1234567));
fs.symlinkSync('loop', 'loop');
const { mode, size, nlink, atimeMs, mtime, ino } = fs.statSync('soft');
show('stat', () => [mode.toString(8), size, nlink, atimeMs, mtime, ino === fs.statSync('hard').ino]);
show('link', () => [fs.readlinkSync('soft'), fs.lstatSync('soft').isSymbolicLink(), fs.readFileSync('soft', 'utf8')]);
show('real path', () => fs.realpathSync('soft').slice(folder.length));
show('loop', () => fs.statSync('loop'));
show('slash', () => fs.statSync('hard/'));
show('access', () => fs.accessSync('hard', fs.constants.X_OK));
show('copy', () => (fs.cpSync('a', 'c', { recursive: true }), fs.readdirSync('c', { recursive: true })));
show('copy into itself', () => fs.cpSync('a', 'a/b/c', { recursive: true }));

(async () => {
  const file = await fs.promises.open('g', 'w+');
  await file.writev([Buffer.from('ab'), Buffer.from('cd')]);
  console.log((await file.readv([Buffer.alloc(1), Buffer.alloc(5)], 0)).buffers);
  await file.close();
  await require('stream/promises').pipeline(fs.createReadStream('g'), fs.createWriteStream('h'));
  console.log(await fs.promises.readFile('h', 'utf8'));
  for await (const entry of await fs.promises.opendir('c/b')) console.log(entry.name);
  const watcher = fs.watch('a', (...event) => {
    console.log(event);
    watcher.close();
    process.chdir('..');
    fs.rm(folder, { recursive: true }, (error) => console.log(error, fs.existsSync(folder)));
  });
  fs.mkdirSync('a/new');
})();
