// Callbacks, promises, handles and signals.
import fs, { readFile } from 'node:fs';
import * as fsp from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { promisify } from 'node:util';

const dir = await fsp.mkdtemp(tmpdir() + '/loopspec-');
const file = dir + '/a.txt';
const code = (error) => console.log('failed', error.name, error.code, error.syscall);
await fsp.writeFile(file, 'one');
await fsp.appendFile(file, ' two');
console.log(await promisify(readFile)(file, 'utf8'), await fsp.readFile(file), await promisify(fs.exists)(file));
await fsp.readFile(dir).catch(code);
await fsp.stat(5).catch(code);
await fsp.rm(dir).catch(code);
await new Promise((resolve) => fs.unlink(dir + '/none', (...given) => resolve(console.log(given.length, given[0].code))));
await new Promise((resolve) => fs.access(file, (...given) => resolve(console.log(given))));

const handle = await fsp.open(file, 'a+');
console.log(await handle.write(' three'), await handle.read(Buffer.alloc(3), 0, 3, 4), (await handle.stat()).size);
handle.sync().then(() => console.log('synced'));
await handle.close();
console.log('closed', handle.fd);
await handle.stat().catch(code);

const controller = new AbortController();
const reading = fsp.readFile(file, { signal: controller.signal });
controller.abort();
await reading.catch(code);
fs.writeFile(file, 'never', { signal: controller.signal }, code);
console.log('after', await fsp.readFile(file, 'utf8'));
await fsp.mkdir(dir + '/x/y', { recursive: true });
await fsp.rm(dir, { recursive: true });
console.log(fs.existsSync(dir));
