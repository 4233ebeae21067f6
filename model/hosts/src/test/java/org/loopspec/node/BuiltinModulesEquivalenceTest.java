package org.loopspec.node;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;

/** The built-in {@code fs} and {@code events} give the same outputs as Node's own code, on generated programs. */
@Tag("hosts")
class BuiltinModulesEquivalenceTest {
    private static final int PROGRAMS = Integer.getInteger("loopspec.equivalence", 10);

    private static final String PRELUDE = """
            const fs = require('fs'), p = fs.promises, events = require('events'), e = new events(), log = console.log;
            const said = (n) => (...all) => log(n, ...all.map((x) => x?.code ?? x?.isFile?.() ?? x));
            const watch = (n, promise) => promise.then(said(n), said(n + ' failed'));
            const jobs = (n, left) => { log(n, left); if (left > 0) queueMicrotask(() => jobs(n, left - 1)); };
            const f = said('f');
            fs.mkdirSync('/tmp/d'); fs.writeFileSync('/tmp/a', 'old');
            """;

    /** In a statement, {@code N} stands for its number and {@code PATH} for any path. */
    private static final List<String> FILE_STATEMENTS = List.of(
            "fs.readFile(PATH, 'utf8', said(N))",
            "fs.writeFile(PATH, 'N', said(N))",
            "fs.appendFile(PATH, 'N', said(N))",
            "fs.stat(PATH, said(N))",
            "fs.unlink(PATH, said(N))",
            "fs.rename(PATH, PATH, said(N))",
            "fs.mkdir(PATH, { recursive: true }, said(N))",
            "fs.readdir(PATH, said(N))",
            "fs.truncate(PATH, 1, said(N))",
            "watch(N, p.readFile(PATH, 'utf8'))",
            "watch(N, p.writeFile(PATH, 'N'))",
            "watch(N, p.access(PATH))",
            "watch(N, p.rmdir(PATH))",
            "watch(N, p.rm(PATH))",
            "watch(N, p.open(PATH, 'r+').then(async (file) => { await file.write('N'); await file.close(); }))",
            "try { log(N, fs.readFileSync(PATH, 'utf8')); } catch (error) { said(N)(error); }");

    private static final List<String> PATHS = List.of("'/tmp/a'", "'/tmp/a'", "'/tmp/b'", "'/tmp/d'", "'/tmp/d/x/y'");

    private static final List<String> EVENT_STATEMENTS = List.of(
            "e.on('a', said(N))",
            "e.once('a', f)",
            "e.prependListener('a', () => e.off('a', f))",
            "e.on('newListener', (name) => log(N, name))",
            "e.on('removeListener', (name) => log(N, name))",
            "e.removeAllListeners('a')",
            "log(N, e.emit('a', N), e.eventNames(), e.listenerCount('a')); jobs(N, 4)",
            "try { e.emit('error', { code: N }); } catch (error) { said(N)(error); } jobs(N, 4)",
            "watch(N, events.once(e, 'a'))",
            "{ const c = new AbortController(); watch(N, events.once(e, 'a', c)); c.abort(); jobs(N, 4); }",
            "watch(N, (async () => { for await (const all of events.on(e, 'a')) return all; })())");

    @ParameterizedTest
    @EnumSource(names = {"NODE20", "NODE22", "NODE24", "NODE26"})
    void onFiles(Host host) {
        compare(host, FILE_STATEMENTS, 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"NODE20", "NODE22", "NODE24", "NODE26"})
    void onEvents(Host host) {
        compare(host, EVENT_STATEMENTS, 7);
    }

    private static void compare(Host host, List<String> statements, int length) {
        Random random = new Random(host.nodeVersion());
        for (int i = 0; i < PROGRAMS; i++) {
            StringBuilder body = new StringBuilder();
            for (int n = 1; n <= length; n++) {
                String statement = statements.get(random.nextInt(statements.size()));
                while (statement.contains("PATH")) {
                    statement = statement.replaceFirst("PATH", PATHS.get(random.nextInt(PATHS.size())));
                }
                body.append(statement.replace("N", Integer.toString(n))).append(";\n");
            }
            Loopspec builtin = Loopspec.of("main.js", PRELUDE + body).on(host);
            Loopspec library = Loopspec.of("main.js", "require('stream');" + PRELUDE + body)
                    .on(host);
            assertEquals(
                    library.outputs().orElseThrow(),
                    builtin.under(builtin.circumstances().withNode("none"))
                            .outputs()
                            .orElseThrow(),
                    body::toString);
        }
    }
}
