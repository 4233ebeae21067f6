package org.loopspec.properties.laws;

import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.loopspec.loop.Ending;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Line;

/** Laws of what is built on the loop: streams, async context, workers, iframes and hangs. Each has programs of its own. */
public final class ApiLaws {
    /**
     * A law, and the programs that put it to the test.
     *
     * @param needsNode whether they run on Node's own library, so that a real Node must be installed
     */
    public record Trial(Law law, Programs family, boolean needsNode) {
        @Override
        public String toString() {
            return law.name();
        }
    }

    private static final String INPUT = "(globalThis.input ??= new (require('stream').Readable)({ read() {} })"
            + ".on('data', () => console.log('data')).on('end', () => console.log('end'))"
            + ".on('close', () => console.log('close')).on('error', () => {}))";
    private static final String OUTPUT = "(globalThis.output ??= new (require('stream').Writable)"
            + "({ write: (chunk, _, done) => (chunk.length % 2 ? done() : setImmediate(done)) }))";
    private static final String STORAGE = "(globalThis.storage ??= new (require('async_hooks').AsyncLocalStorage)())";

    private static final Construct PUSH = onNode("", INPUT + ".push('x');");
    private static final Construct PUSH_END = onNode("", INPUT + ".push(null);");
    private static final Construct DESTROY = onNode("", INPUT + ".destroy();");
    private static final Construct QUICK_WRITE =
            onNode("quick", "console.log('writes $name');\n" + OUTPUT + ".write('x', [[]]);");
    private static final Construct SLOW_WRITE =
            onNode("slow", "console.log('writes $name');\n" + OUTPUT + ".write('xx', [[]]);");
    private static final Construct IN_CONTEXT = onNode("context", STORAGE + ".run('$name', [[]]);");
    private static final Construct READ_CONTEXT =
            onNode("read", "console.log('$name: ' + " + STORAGE + ".getStore());");

    /** Awaits a promise that nothing settles. */
    public static final Construct HANG =
            Construct.of("resumed", Hosts.NODE, "(async [[await new Promise(() => {});]])();");

    /** Starts a worker that posts two messages. */
    public static final Construct WORKER = Construct.of(
            "worker",
            Hosts.BROWSERS,
            "new Worker(URL.createObjectURL(new Blob(['postMessage(1); postMessage(2);'])))\n  .onmessage = event => console.log('$name posts ' + event.data);");

    private static final Construct REMOVED_FRAME = Construct.of(
            "framed",
            Hosts.BROWSERS,
            "const $id = document.body.appendChild(document.createElement('iframe'));\n$id.contentWindow.setTimeout([[]], $ms);\n"
                    + "setTimeout(() => { $id.remove(); console.log('removes $name'); });");

    private static final Programs READING = Programs.of(PUSH, PUSH, PUSH_END, PUSH_END, PUSH_END, DESTROY, IMMEDIATE);

    public static final List<Trial> TRIALS = List.of(
            new Trial(
                    Law.named(
                                    "no-data-after-end",
                                    Hosts.NODE_SINCE_20,
                                    "A readable stream emits no `data` after `end`.")
                            .whenever("a stream ends", run -> saying(run, "end"))
                            .require((run, end) -> !follows(run, end, "data"), "data follows %s"),
                    READING,
                    true),
            new Trial(
                    Law.named(
                                    "streams-close-once",
                                    Hosts.NODE_SINCE_20,
                                    "A stream emits `close` at most once, and no `end` after it.")
                            .whenever("a stream closes", run -> saying(run, "close"))
                            .require(
                                    (run, close) -> !follows(run, close, "close") && !follows(run, close, "end"),
                                    "the stream goes on after %s"),
                    READING,
                    true),
            new Trial(
                    Law.named(
                                    "writes-call-back-in-order",
                                    Hosts.NODE_SINCE_20,
                                    "A stream's writes call back in the order in which they were made.")
                            .whenever("a write calls back", run -> run.linesFrom(QUICK_WRITE, SLOW_WRITE))
                            .require(ApiLaws::isOldestWrite, "%s calls back before an earlier write"),
                    Programs.of(QUICK_WRITE, SLOW_WRITE, TICK, IMMEDIATE),
                    true),
            new Trial(
                    Law.named(
                                    "context-follows-callbacks",
                                    Hosts.NODE_SINCE_20,
                                    "A callback sees the `AsyncLocalStorage` store of the code that queued it.")
                            .whenever(
                                    "a store is read",
                                    run -> run.lines()
                                            .filter(line -> line.text().contains(": ")))
                            .require(ApiLaws::showsItsOwnStore, "%s shows another store"),
                    Programs.of(IN_CONTEXT, IN_CONTEXT, READ_CONTEXT, READ_CONTEXT, TICK, PROMISE, TIMEOUT, IMMEDIATE)
                            .withDelays(0),
                    true),
            new Trial(
                    Law.named(
                                    "worker-messages-keep-order",
                                    Hosts.BROWSERS,
                                    "The messages of one worker arrive in the order of posting.")
                            .whenever(
                                    "a worker's second message arrives",
                                    run -> run.lines()
                                            .filter(line -> line.text().endsWith(" posts 2")))
                            .require(
                                    (run, second) ->
                                            !follows(run, second, second.text().replace("posts 2", "posts 1")),
                                    "%s passes the first"),
                    Programs.of(WORKER, PROMISE, TIMEOUT).withDelays(0).ofSize(2),
                    false),
            new Trial(
                    Law.named(
                                    "removed-iframes-run-nothing",
                                    Hosts.BROWSERS,
                                    "Once an iframe has been removed, its timers do not fire.")
                            .whenever(
                                    "an iframe is removed",
                                    run -> run.lines()
                                            .filter(line -> line.text().startsWith("removes ")))
                            .require(
                                    (run, removal) -> !follows(
                                            run, removal, removal.text().replace("removes ", "")),
                                    "its timer fires after %s"),
                    Programs.of(REMOVED_FRAME, PROMISE, TIMEOUT)
                            .withDelays(0, 5)
                            .ofSize(2),
                    false),
            new Trial(
                    Law.named(
                                    "a-hang-keeps-nothing-alive",
                                    Hosts.NODE,
                                    "A function that awaits a promise which nothing settles never resumes, and a script exits with 0 all the same.")
                            .whenever(
                                    "a script starts one",
                                    run -> Stream.of(run.end())
                                            .filter(end -> run.listing()
                                                    .reached(Optional.empty(), HANG)
                                                    .findAny()
                                                    .isPresent()))
                            .require(
                                    (run, end) -> run.output().ending().equals(Ending.exited(0))
                                            && run.linesFrom(HANG).findAny().isEmpty(),
                                    "%s does not just end"),
                    Programs.of(HANG, PROMISE, TIMEOUT, IMMEDIATE).withDelays(0).ofSize(3),
                    false));

    private ApiLaws() {}

    private static Construct onNode(String word, String template) {
        return Construct.of(word, Hosts.NODE_SINCE_20, template);
    }

    private static Stream<Line> saying(History run, String text) {
        return run.lines().filter(line -> line.text().equals(text));
    }

    private static boolean follows(History run, Line earlier, String text) {
        return saying(run, text).anyMatch(line -> line.time() > earlier.time());
    }

    private static boolean isOldestWrite(History run, Line done) {
        return run.lines()
                .map(Line::text)
                .takeWhile(text -> !text.equals("writes " + done.text()))
                .filter(text -> text.startsWith("writes "))
                .noneMatch(text -> follows(run, done, text.replace("writes ", "")));
    }

    private static boolean showsItsOwnStore(History run, Line read) {
        String name = read.text().substring(0, read.text().indexOf(':'));
        String store = run.listing()
                .printing(name)
                .orElseThrow()
                .ancestors()
                .filter(outer -> outer.construct().equals(IN_CONTEXT))
                .map(Listing.Entry::name)
                .findFirst()
                .orElse("undefined");
        return read.text().equals(name + ": " + store);
    }
}
