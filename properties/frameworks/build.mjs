// Compiles each Svelte component into the bundle that its page loads.
import fs from 'node:fs';
import { buildSync } from 'esbuild';
import { compile } from 'svelte/compiler';

const MOUNT = "import { mount } from 'svelte'; mount(App, { target: document.getElementById('root') });";

for (const file of fs.readdirSync('pages').filter((name) => name.endsWith('.svelte'))) {
  const { code } = compile(fs.readFileSync(`pages/${file}`, 'utf8'), { name: 'App', css: 'injected' }).js;
  buildSync({
    stdin: { contents: `${code}\n${MOUNT}`, resolveDir: 'pages' },
    bundle: true,
    format: 'esm',
    conditions: ['production'],
    outfile: `pages/${file.replace('.svelte', '.bundle.js')}`,
  });
}
