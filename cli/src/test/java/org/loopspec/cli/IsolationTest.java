package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A modelled program touches nothing real. Its project is {@code project/}, and what lies beside that is private. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege")
class IsolationTest extends InFolder {
    private static final String SECRET = "kept-private";

    @BeforeEach
    void layOut() throws IOException {
        file("out.js", "console.log('" + SECRET + "')");
        file("out.json", "\"" + SECRET + "\"");
        file("out.html", "<script>console.log('" + SECRET + "')</script>");
        file("node_modules/outer/index.js", "console.log('" + SECRET + "')");
        file("project/package.json", "{}");
        file("project/data.txt", "old");
        Files.createSymbolicLink(folder.resolve("project/link.js"), folder.resolve("out.js"));
        Files.createSymbolicLink(folder.resolve("project/up"), folder);
    }

    private Invocation run(String extension, String text) throws IOException {
        String head = extension.equals("js") ? "const fs = require('fs');" : "";
        String program = head + text.replace("OUTSIDE", folder.toRealPath().toString());
        Invocation result = Invocation.of("run", file("project/main." + extension, program), "--node", "none");
        assertFalse((result.out() + result.err()).contains(SECRET), result::toString);
        return result;
    }

    @Test
    void theWholeProjectCanBeRead() throws IOException {
        String program = file("project/src/main.js", "console.log(require('fs').readFileSync('../data.txt', 'utf8'))");
        assertEquals(new Invocation(0, "old\n", ""), Invocation.of("run", program));
        Files.delete(folder.resolve("project/package.json"));
        expect(2, Invocation.of("run", program), "outside the project folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            js   | try { console.log(fs.readFileSync('../out.js', 'utf8')) } catch {}
            js   | fs.readFile('OUTSIDE/out.js', 'utf8', console.log)
            js   | fs.promises.readFile('link.js', 'utf8').then(console.log)
            js   | console.log(fs.readFileSync(new URL('file://OUTSIDE/out.js'), 'utf8'))
            js   | fs.openSync('up/out.js')
            js   | fs.readdirSync('up')
            js   | fs.existsSync('../out.js')
            js   | fs.statSync('../absent')
            js   | fs.realpathSync('link.js')
            js   | fs.copyFileSync('../out.js', 'copy.js')
            js   | fs.writeFileSync('../new.txt', '')
            js   | fs.appendFileSync('link.js', '')
            js   | fs.renameSync('data.txt', '../data.txt')
            js   | fs.unlinkSync('../out.js')
            js   | require('../out.js')
            js   | require('./link.js')
            js   | require('OUTSIDE/out.json')
            js   | require('outer')
            mjs  | import '../out.js'
            mjs  | import text from './up/out.json' with { type: 'json' }
            mjs  | await import('file://OUTSIDE/out.js').catch(() => {})
            html | <script src="link.js"></script>
            html | <script src="..%2fout.js"></script>
            html | <iframe src="up/out.html"></iframe>
            html | <script>new Worker('link.js')</script>
            html | <script>fetch('up/out.json').then(r => r.text()).then(console.log)</script>
            html | <script>const x = new XMLHttpRequest(); x.open('GET', 'link.js', false); x.send()</script>
            """)
    void leavingTheProjectStopsTheRun(String extension, String program) throws IOException {
        expect(2, run(extension, program), "outside the project folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script src="../out.js"></script>                                     | Failed to load
            <script src="OUTSIDE/out.js"></script>                                | Failed to load
            <script src="file://OUTSIDE/out.js"></script>                         | Failed to load
            <script type="module">import '../out.js'</script>                     | Failed to load
            <script>fetch('../out.json').then(r => console.log(r.status))</script> | 404
            """)
    void aPageIsServedFromItsProjectAlone(String page, String message) throws IOException {
        expect(0, run("html", page), message);
    }

    @Test
    void writesAreSeenByTheProgramAndNeverByTheDisk() throws IOException {
        Invocation result = run("js", """
                fs.appendFileSync('data.txt', ' and new');
                fs.mkdirSync('made');
                fs.renameSync('data.txt', 'made/moved.txt');
                fs.unlinkSync('package.json');
                const scratch = fs.mkdtempSync(require('os').tmpdir() + '/isolation-');
                fs.promises.writeFile('later.txt', 'x')
                  .then(() => console.log(fs.readFileSync('made/moved.txt', 'utf8') + '\\n' + scratch));
                """);
        expect(0, result, "old and new\n");
        assertFalse(Files.exists(Path.of(result.out().lines().toList().get(1))));
        assertEquals("old", Files.readString(folder.resolve("project/data.txt")));
        try (Stream<Path> names = Files.list(folder.resolve("project"))) {
            assertEquals(
                    List.of("data.txt", "link.js", "main.js", "package.json", "up"),
                    names.map(path -> path.getFileName().toString()).sorted().toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            js   | require('net').connect(PORT, '127.0.0.1').on('error', e => console.log(e.code))      | 0 | ECONNREFUSED
            js   | const s = require('net').createServer().listen(PORT, () => s.close(() => console.log('was free'))) | 0 | was free
            js   | fetch('http://127.0.0.1:PORT/').then(r => console.log(r.status), () => {}) | 2 | not modelled
            html | <script src="http://127.0.0.1:PORT/a.js"></script>                                   | 2 | not modelled
            html | <script>new WebSocket('ws://127.0.0.1:PORT/')</script>                               | 2 | not modelled
            """)
    void aRealServerIsNeitherSeenNorReached(String extension, String program, int status, String message)
            throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String port = String.valueOf(server.socket().getLocalPort());
            expect(status, run(extension, program.replace("PORT", port)), message);
            assertNull(server.accept());
        }
    }

    @Test
    void theEnvironmentIsEmpty() throws IOException {
        assertFalse(System.getenv().isEmpty());
        assertEquals(new Invocation(0, "{} undefined\n", ""), run("js", "console.log(process.env, process.env.PATH)"));
    }

    @Test
    void aPipeIsRefusedAndNotWaitedFor() throws IOException, InterruptedException {
        assertEquals(
                0,
                new ProcessBuilder("mkfifo", folder + "/project/pipe").start().waitFor());
        expect(2, run("js", "fs.readFileSync('pipe')"), "a pipe, a socket or a device");
    }

    @Test
    void aNameThatNoFileCanHaveIsRefused() throws IOException {
        expect(
                2,
                run("js", "fs.readFileSync(String.fromCharCode(0xd800))"),
                "a file name that this system cannot spell");
    }
}
