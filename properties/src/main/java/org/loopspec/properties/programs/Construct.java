package org.loopspec.properties.programs;

import java.util.Set;
import org.loopspec.Host;

/**
 * One way in which a generated program can schedule work, or disturb it. Programs shrink towards the earlier ones.
 *
 * <p>In a template, {@code [[...]]} is a callback: it runs the text between the brackets, prints its name, and runs its
 * body. {@code $name} is that name, {@code $ms} a delay, {@code $index} the statement's number, {@code $id} a variable of the statement's own, {@code $=} binds
 * {@code $id} if some other statement uses it, and {@code $it} is the variable that this statement uses.
 */
public enum Construct {
    LOG("sync", On.ALL, "console.log('$name');"),
    PROMISE("promise", On.ALL, "Promise.resolve().then([[]]);"),
    TICK("tick", On.NODE, "process.nextTick([[]]);"),
    IMMEDIATE("immediate", On.NODE, "$=setImmediate([[]]);"),
    TIMEOUT("timeout", On.ALL, "$=setTimeout([[]], $ms);"),
    MICROTASK("microtask", On.MODERN, "queueMicrotask([[]]);"),
    /** Runs twice. */
    INTERVAL(
            "interval",
            On.ALL,
            "let $idRuns = 0;\nconst $id = setInterval([[if (++$idRuns === 2) clearInterval($id);]], $ms);"),

    CHAIN("chain", On.ALL, "Promise.resolve().then(() => {}).then([[]]);"),
    THENABLE("thenable", On.ALL, "Promise.resolve({ then: resolve => resolve() }).then([[]]);"),
    ADOPTION("adoption", On.ALL, "new Promise(resolve => resolve(Promise.resolve())).then([[]]);"),
    CATCH("catch", On.ALL, "Promise.reject(new Error('caught')).catch([[]]);"),
    FINALLY("finally", On.ALL, "Promise.resolve().finally([[]]);"),
    SETTLE_TWICE(
            "settled",
            On.ALL,
            "new Promise((yes, no) => { yes(); no(); }).then([[]], () => console.log('$name again'));"),
    EXECUTOR("executor", On.ALL, "new Promise([[]]);"),
    ASYNC("async", On.ALL, "(async [[]])();"),
    AWAIT("await", On.ALL, "(async [[await Promise.resolve();]])();"),
    SLEEP("sleep", On.ALL, "new Promise(resolve => setTimeout(resolve, $ms)).then([[]]);"),
    /** Left out anywhere but at the top of a module. */
    TOP_LEVEL_AWAIT("", On.MODERN_NODE, "await null;"),

    CLEAR_TIMER("", On.ALL, "clearTimeout($it);"),
    CLEAR_IMMEDIATE("", On.NODE, "clearImmediate($it);"),
    UNREF("", On.NODE, "$it.unref();"),
    REF("", On.NODE, "$it.ref();"),
    REFRESH("", On.NODE, "$it.refresh();"),
    /** A timer that says so if the wall clock finds it early. */
    STOPWATCH(
            "timed",
            On.ALL,
            "const $id = Date.now();\nsetTimeout([[if (Date.now() - $id < $ms) console.log('$name early');]], $ms);"),
    BUSY_WAIT("", On.ALL, "for (const end = Date.now() + $ms; Date.now() < end; );"),

    STAT("stat", On.NODE, "fs.stat('.', [[]]);"),
    /** Needs no file: reading a folder fails, but only after as many trips through the thread pool. */
    READ_FILE("readFile", On.NODE, "fs.readFile('.', [[]]);"),
    MESSAGE(
            "message",
            On.MODERN_NODE,
            "const $id = new MessageChannel();\n$id.port1.once('message', [[]]);\n$id.port2.postMessage(0);"),
    CLOSE("close", On.MODERN_NODE, "new MessageChannel().port1.once('close', [[]]).close();"),
    SERVER_CLOSE("closed", On.NODE, "net.createServer().listen(0).once('close', [[]]).close();"),
    /** Ends a loopback connection, which calls back in the pending phase. */
    SHUTDOWN(
            "shutdown",
            On.NODE,
            "const $id = net.createServer(peer => { peer.destroy(); $id.close(); }).listen(0);\n"
                    + "net.connect($id.address().port).end([[]]);"),

    FRAME("frame", On.BROWSERS, "$=requestAnimationFrame([[]]);"),
    CANCEL_FRAME("", On.BROWSERS, "cancelAnimationFrame($it);"),
    STYLE("", On.BROWSERS, "document.body.style.width = '$indexpx';"),
    IDLE("idle", On.BROWSERS, "requestIdleCallback([[]]);"),
    PORT_MESSAGE(
            "port",
            On.BROWSERS,
            "const $id = new MessageChannel();\n$id.port1.onmessage = [[]];\n$id.port2.postMessage(0);"),
    WINDOW_MESSAGE(
            "posted",
            On.BROWSERS,
            "addEventListener('message', [[if (event.data !== '$name') return;]]);\npostMessage('$name');"),
    MUTATION(
            "observer",
            On.BROWSERS,
            "const $id = new Text();\nnew MutationObserver([[]]).observe($id, { characterData: true });\n$id.data = 'new';"),
    URGENT_TASK("urgent", On.BROWSERS, "scheduler.postTask([[]], { priority: 'user-blocking' });"),
    BACKGROUND_TASK("background", On.BROWSERS, "scheduler.postTask([[]], { priority: 'background' });"),
    FETCH("response", On.BROWSERS, "fetch('data:,').then([[]]);"),
    /** The user clicks once, when all else is done. */
    ON_CLICK("listener", On.BROWSERS, "document.body.addEventListener('click', [[]], { once: true });"),
    CLICK("", On.BROWSERS, "document.body.click();"),

    THROW("", On.ALL, "throw new Error('thrown');"),
    REJECT("rejected", On.ALL, "$=Promise.reject(new Error('$name'));"),
    HANDLE("", On.ALL, "$it.catch(() => {});"),
    ON_UNCAUGHT("uncaught", On.NODE, "process.on('uncaughtException', () => console.log('$name'));"),
    ON_UNHANDLED("unhandled", On.NODE, "process.on('unhandledRejection', () => console.log('$name'));"),
    BEFORE_EXIT("beforeExit", On.NODE, "process.once('beforeExit', [[]]);"),
    ON_EXIT("exit", On.NODE, "process.once('exit', [[]]);"),
    EXIT("", On.NODE, "process.exit(0);"),

    ENDLESS_TICKS("", On.NODE, "(function again() { process.nextTick(again); })();"),
    ENDLESS_PROMISES("", On.ALL, "(function again() { Promise.resolve().then(again); })();"),
    ENDLESS_IMMEDIATES("", On.NODE, "(function again() { setImmediate(again); })();");

    private enum On {
        ALL,
        MODERN,
        NODE,
        MODERN_NODE,
        BROWSERS
    }

    private final String word;
    private final On hosts;
    private final String template;

    Construct(String word, On hosts, String template) {
        this.word = word;
        this.hosts = hosts;
        this.template = template;
    }

    public boolean existsOn(Host host) {
        return switch (hosts) {
            case ALL -> true;
            case MODERN -> host != Host.NODE10;
            case BROWSERS -> !host.isNode();
            case NODE -> host.isNode();
            case MODERN_NODE -> host.isNode() && host != Host.NODE10;
        };
    }

    /** Whether a program that reaches it never ends. */
    public boolean isEndless() {
        return this == ENDLESS_TICKS || this == ENDLESS_PROMISES || this == ENDLESS_IMMEDIATES;
    }

    public boolean hasCallback() {
        return template.contains("[[");
    }

    /** Whether its callback is called before the statement ends. */
    public boolean isSynchronous() {
        return this == EXECUTOR || this == ASYNC;
    }

    /** Whether the statements after it run in another call, if at all. */
    boolean endsTheCall() {
        return this == THROW || this == EXIT || this == TOP_LEVEL_AWAIT;
    }

    /** How many statements it counts as in a random program. Each trip to the outside multiplies the schedules. */
    int weight() {
        return this == SHUTDOWN ? 4 : this == READ_FILE ? 3 : 1;
    }

    boolean hasDelay() {
        return template.contains("$ms");
    }

    /** The constructs whose variable it can use. */
    Set<Construct> targets() {
        return switch (this) {
            case CLEAR_TIMER, REFRESH -> Set.of(TIMEOUT, INTERVAL);
            case CLEAR_IMMEDIATE -> Set.of(IMMEDIATE);
            case UNREF, REF -> Set.of(TIMEOUT, INTERVAL, IMMEDIATE);
            case CANCEL_FRAME -> Set.of(FRAME);
            case HANDLE -> Set.of(REJECT);
            default -> Set.of();
        };
    }

    String word() {
        return word;
    }

    String template() {
        return template;
    }
}
