package org.loopspec.checker.untimed;

import java.util.List;
import java.util.SplittableRandom;

/** Small programs whose callbacks share state in each of the ways that the language and Node have. */
final class SharingPrograms {
    /** One way of sharing: what callbacks do, where N is a callback's number, and what is looked at in the end. */
    record Family(String name, List<String> actions, List<String> observations) {}

    private static final String PRELUDE = """
            const fs = require('fs'), tmp = require('os').tmpdir(), emitter = new (require('events'))();
            const say = console.log, io = () => fs.promises.stat('.'), keys = [{}, {}], bytes = new Uint8Array(2);
            let x = 0, y = 0, left = COUNT, tail = Promise.resolve(), open, timer, soon;
            const a = [], o = { k0: 0 }, p = Object.create(o), m = new Map(), s = new Set(), gate = new Promise(r => open = r);
            const ids = (function* () { for (let i = 0; ; i++) yield i; })(), re = /./g, attempt = f => { try { f(); } catch { y++; } };
            """;

    static final List<Family> FAMILIES = List.of(
            family(
                    "variables",
                    "x = N | x = y | y = x + 1 | if (x) y = N | x = x * 2 + 1 | y = ids.next().value | bytes[N % 2] = N"
                            + " | y = bytes[0] | re.exec('abc'); y = re.lastIndex | ",
                    "x, y | y"),
            family(
                    "restored",
                    "x = 0 | x = 1 | x = -0 | x = N; y += x; x = 0 | const t = x; x = 5; x = t | y = x | o.k0 = o.k0 | o.k0 = N"
                            + " | if (!o.k0) { o.k0 = 1; y = N; o.k0 = 0; } | const t = o.k0; delete o.k0; o.k0 = t | o.k1 = N"
                            + " | Object.defineProperty(o, 'k0', { value: o.k0, enumerable: N % 2 }) | x++; x--",
                    "x, y, o | y | Object.keys(o)"),
            family(
                    "counts",
                    "x++ | x += N | x-- | if (--left === 0) y = N | if (--left === 0) y = x | if (!--left) say(N) | y = x++"
                            + " | if (++x === 2) y = N | if (++x >= 3) y += N | if (x++ < 2) o.k0++ | o.k0 += 2 | if (left-- > 2) y++"
                            + " | x++; y += x | if (!y && ++x === 2) y = N + 1 | if (++x === N) y++ | left--",
                    "x, y, o.k0 | y"),
            family(
                    "arrays",
                    "a.push(N) | a.push(N) | x = a.push(N) | a[N] = N | y = a.length | y = a[0] | a.pop() | a.unshift(N)"
                            + " | a.length = 1 | if (a.push(N) === 2) y = N",
                    "a | a.length, y | x, y"),
            family(
                    "keys",
                    "o['k' + N] = N | o['k' + N] = N | delete o.k0 | y = 'k1' in p | y = p.k2 | p.k0 = N | m.set(N, x) | m.set(0, N)"
                            + " | m.delete(1) | y = m.size | s.add(keys[N % 2]) | s.delete(keys[0]) | y = s.has(keys[1])"
                            + " | y = [...m.keys()][0] | Object.freeze(o) | m.clear() | s.add(N)",
                    "o, m, s | y, m.size, s.size | o.k0, o.k1, m.get(0), y | Object.keys(o) | [...s]"),
            family(
                    "promises",
                    "open(N) | x = await gate | gate.then(() => a.push(N)) | y = await Promise.race([gate, io()]) === 1"
                            + " | await (tail = tail.then(async () => { const t = x; await io(); x = t * 2 + N; })) | y = x"
                            + " | await tail; y = x | return N | return x | throw N | emitter.once('e', () => x = N) | emitter.emit('e')",
                    "x, y, a | x, y | results | results?.length"),
            family(
                    "files",
                    "fs.writeFileSync(tmp + '/f', 'N') | await fs.promises.writeFile(tmp + '/N', 'N') | x = fs.existsSync(tmp + '/f')"
                            + " | attempt(() => fs.renameSync(tmp + '/f', tmp + '/g')) | x = fs.readdirSync(tmp).length"
                            + " | attempt(() => fs.mkdirSync(tmp + '/d')) | attempt(() => fs.writeFileSync(tmp + '/d/f', ''))"
                            + " | fs.rmSync(tmp + '/d', { recursive: true, force: true }) | fs.mkdir(tmp + '/d', e => y += !e)"
                            + " | fs.access(tmp + '/d', e => x = !e) | fs.appendFileSync(tmp + '/f', 'N')",
                    "x, y | fs.readdirSync(tmp) | fs.existsSync(tmp + '/f') && fs.readFileSync(tmp + '/f', 'utf8')"),
            family(
                    "descriptors",
                    "a[N] = fs.openSync(tmp + '/N', 'w') | a[N] = fs.openSync(tmp + '/f', 'a'); fs.writeSync(a[N], 'N')"
                            + " | fs.closeSync(a[N] = fs.openSync(tmp + '/f', 'w')) | attempt(() => fs.writeSync(a[0], 'N'))"
                            + " | attempt(() => fs.closeSync(a[1])) | x = fs.openSync(tmp + '/g', 'w') | y += a[0] === a[1]"
                            + " | y += a[0] < a[1] | attempt(() => fs.copyFileSync(tmp + '/f', tmp + '/N'))",
                    "y | y, a[0] > x | y, fs.readdirSync(tmp).map(name => fs.readFileSync(tmp + '/' + name, 'utf8'))"),
            family(
                    "loop",
                    "timer = setTimeout(() => x = N, 5) | clearTimeout(limit) | limit.unref() | limit.ref() | limit.refresh()"
                            + " | clearTimeout(timer) | soon = setImmediate(() => a.push(N)) | clearImmediate(soon) | say(N)"
                            + " | setTimeout(() => a.push(N), 5) | setTimeout(() => io().then(() => y = N), 1).unref() | process.exit(N)"
                            + " | process.exitCode = N | process.once('beforeExit', () => io().then(() => x++)) | y = soon?.hasRef()"
                            + " | const i = setInterval(() => { x = N; clearInterval(i); }, 2)",
                    "x, y, a | x, y"));

    /** What only Node's own library can see of files: their links, numbers and modes, and the pool of buffers. */
    static final Family INODES = family(
            "inodes",
            "fs.writeFileSync(tmp + '/f', 'N') | attempt(() => fs.linkSync(tmp + '/f', tmp + '/N')) | fs.rmSync(tmp + '/0', { force: true })"
                    + " | attempt(() => x = fs.statSync(tmp + '/f').nlink) | attempt(() => fs.renameSync(tmp + '/f', tmp + '/g'))"
                    + " | fs.mkdirSync(tmp + '/d', { recursive: true }) | attempt(() => fs.chmodSync(tmp + '/d', 0o700 + N))"
                    + " | attempt(() => x = fs.statSync(tmp + '/d').mode) | process.umask(N) | fs.rmSync(tmp + '/d', { recursive: true, force: true })"
                    + " | fs.writeFile(tmp + '/f', bytes, () => {}) | bytes[0] = 65 + N",
            "x, y | fs.readdirSync(tmp).map(name => (({ mode, nlink }) => [mode, nlink])(fs.statSync(tmp + '/' + name))).join()"
                    + " | fs.existsSync(tmp + '/f') && fs.readFileSync(tmp + '/f', 'hex')");

    private static final List<String> WAITS = List.of(
            "await io();",
            "await io();",
            "await io();",
            "await new Promise(r => setTimeout(r, 5));",
            "await new Promise(r => setTimeout(r, N));",
            "await new Promise(setImmediate);");

    private SharingPrograms() {}

    static Family family(String name, String actions, String observations) {
        return new Family(name, List.of(actions.split(" \\| ", -1)), List.of(observations.split(" \\| ", -1)));
    }

    /** Most of a program's workers are alike, as they are in real programs, and one or two do something else. */
    static String of(Family family, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean isSlow = List.of("loop", "files", "inodes").contains(family.name);
        int count = 2 + random.nextInt(isSlow ? 2 : 3);
        StringBuilder text = new StringBuilder(PRELUDE.replace("COUNT", Integer.toString(count)));
        if (family.name.equals("loop")) {
            text.append("const limit = setTimeout(() => y = 'late', 2000);\n");
        }
        if (family.equals(INODES)) {
            text.append("require('stream'); fs.writeFileSync(tmp + '/f', '');\n");
        }
        // A join makes the search try each worker as the last, which would hide many a lost race.
        boolean isJoined = seed % 2 == 1;
        text.append(isJoined ? "let results; Promise.allSettled([\n" : "let results; ([\n");
        String wait = pick(WAITS, random);
        String usual = pick(family.actions, random);
        for (int worker = 0; worker < count; worker++) {
            String body = (random.nextInt(4) == 0 ? pick(WAITS, random) : wait) + " { "
                    + (random.nextBoolean() ? usual : pick(family.actions, random)) + " }";
            if (count < 4 && random.nextInt(3) == 0) {
                body += " await io(); { " + pick(family.actions, random) + " }";
            }
            text.append("  (async () => { " + body.replace("N", Integer.toString(worker)) + " })(),\n");
        }
        text.append(isJoined ? "]).then(all => { results = all; });\n" : "]).forEach(p => p.catch(() => {}));\n");
        return text + "process.on('exit', () => say(" + pick(family.observations, random) + "));\n";
    }

    private static String pick(List<String> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }
}
