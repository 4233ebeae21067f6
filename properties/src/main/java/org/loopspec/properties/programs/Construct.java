package org.loopspec.properties.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.Host;

/**
 * One way in which a generated program can schedule work, or disturb it. Programs shrink towards the earlier ones.
 *
 * <p>In a template, {@code [[...]]} is a callback: it runs the text between the brackets, prints its name, and runs its
 * body. {@code $name} is that name, {@code $ms} a delay, {@code $index} the statement's number, {@code $id} a variable of the statement's own, {@code $=} binds
 * {@code $id} if some other statement uses it, and {@code $it} is the variable that this statement uses.
 */
public final class Construct implements Comparable<Construct> {
    private static final List<Construct> KNOWN = new ArrayList<>();
    private static final Set<Host> ANY_HOST = hosts(host -> true);
    private static final Set<Host> MODERN = hosts(host -> host != Host.NODE10);
    private static final Set<Host> NODE = hosts(Host::isNode);
    private static final Set<Host> MODERN_NODE = hosts(host -> host.isNode() && host != Host.NODE10);
    private static final Set<Host> BROWSERS = hosts(host -> !host.isNode());

    public static final Construct LOG = known("sync", ANY_HOST, "console.log('$name');");
    public static final Construct PROMISE = known("promise", ANY_HOST, "Promise.resolve().then([[]]);");
    public static final Construct TICK = known("tick", NODE, "process.nextTick([[]]);");
    public static final Construct IMMEDIATE = known("immediate", NODE, "$=setImmediate([[]]);");
    public static final Construct TIMEOUT = known("timeout", ANY_HOST, "$=setTimeout([[]], $ms);");
    public static final Construct MICROTASK = known("microtask", MODERN, "queueMicrotask([[]]);");
    /** Runs twice. */
    public static final Construct INTERVAL = known(
            "interval",
            ANY_HOST,
            "let $idRuns = 0;\nconst $id = setInterval([[if (++$idRuns === 2) clearInterval($id);]], $ms);");

    public static final Construct CHAIN = known("chain", ANY_HOST, "Promise.resolve().then(() => {}).then([[]]);");
    public static final Construct THENABLE =
            known("thenable", ANY_HOST, "Promise.resolve({ then: resolve => resolve() }).then([[]]);");
    public static final Construct ADOPTION =
            known("adoption", ANY_HOST, "new Promise(resolve => resolve(Promise.resolve())).then([[]]);");
    public static final Construct CATCH = known("catch", ANY_HOST, "Promise.reject(new Error('caught')).catch([[]]);");
    public static final Construct FINALLY = known("finally", ANY_HOST, "Promise.resolve().finally([[]]);");
    public static final Construct SETTLE_TWICE = known(
            "settled",
            ANY_HOST,
            "new Promise((yes, no) => { yes(); no(); }).then([[]], () => console.log('$name again'));");
    public static final Construct EXECUTOR = known("executor", ANY_HOST, "new Promise([[]]);");
    public static final Construct ASYNC = known("async", ANY_HOST, "(async [[]])();");
    public static final Construct AWAIT = known("await", ANY_HOST, "(async [[await Promise.resolve();]])();");
    public static final Construct SLEEP =
            known("sleep", ANY_HOST, "new Promise(resolve => setTimeout(resolve, $ms)).then([[]]);");
    /** Left out anywhere but at the top of a module. */
    public static final Construct TOP_LEVEL_AWAIT = known("", MODERN_NODE, "await null;");

    public static final Construct CLEAR_TIMER = known("", ANY_HOST, "clearTimeout($it);");
    public static final Construct CLEAR_IMMEDIATE = known("", NODE, "clearImmediate($it);");
    public static final Construct UNREF = known("", NODE, "$it.unref();");
    public static final Construct REF = known("", NODE, "$it.ref();");
    public static final Construct REFRESH = known("", NODE, "$it.refresh();");
    /** A timer that says so if the wall clock finds it early. */
    public static final Construct STOPWATCH = known(
            "timed",
            ANY_HOST,
            "const $id = Date.now();\nsetTimeout([[if (Date.now() - $id < $ms) console.log('$name early');]], $ms);");

    public static final Construct BUSY_WAIT =
            known("", ANY_HOST, "for (const end = Date.now() + $ms; Date.now() < end; );");

    public static final Construct STAT = known("stat", NODE, "fs.stat('.', [[]]);");
    /** Needs no file: reading a folder fails, but only after as many trips through the thread pool. */
    public static final Construct READ_FILE = known("readFile", NODE, "fs.readFile('.', [[]]);");

    public static final Construct MESSAGE = known(
            "message",
            MODERN_NODE,
            "const $id = new MessageChannel();\n$id.port1.once('message', [[]]);\n$id.port2.postMessage(0);");
    public static final Construct CLOSE =
            known("close", MODERN_NODE, "new MessageChannel().port1.once('close', [[]]).close();");
    public static final Construct SERVER_CLOSE =
            known("closed", NODE, "net.createServer().listen(0).once('close', [[]]).close();");
    /** Ends a loopback connection, which calls back in the pending phase. */
    public static final Construct SHUTDOWN = known(
            "shutdown",
            NODE,
            "const $id = net.createServer(peer => { peer.destroy(); $id.close(); }).listen(0);\n"
                    + "net.connect($id.address().port).end([[]]);");

    public static final Construct FRAME = known("frame", BROWSERS, "$=requestAnimationFrame([[]]);");
    public static final Construct CANCEL_FRAME = known("", BROWSERS, "cancelAnimationFrame($it);");
    public static final Construct STYLE = known("", BROWSERS, "document.body.style.width = '$indexpx';");
    public static final Construct IDLE = known("idle", BROWSERS, "requestIdleCallback([[]]);");
    public static final Construct PORT_MESSAGE = known(
            "port",
            BROWSERS,
            "const $id = new MessageChannel();\n$id.port1.onmessage = [[]];\n$id.port2.postMessage(0);");
    public static final Construct WINDOW_MESSAGE = known(
            "posted",
            BROWSERS,
            "addEventListener('message', [[if (event.data !== '$name') return;]]);\npostMessage('$name');");
    public static final Construct MUTATION = known(
            "observer",
            BROWSERS,
            "const $id = new Text();\nnew MutationObserver([[]]).observe($id, { characterData: true });\n$id.data = 'new';");
    public static final Construct URGENT_TASK =
            known("urgent", BROWSERS, "scheduler.postTask([[]], { priority: 'user-blocking' });");
    public static final Construct BACKGROUND_TASK =
            known("background", BROWSERS, "scheduler.postTask([[]], { priority: 'background' });");
    public static final Construct FETCH = known("response", BROWSERS, "fetch('data:,').then([[]]);");
    /** The user clicks once, when all else is done. */
    public static final Construct ON_CLICK =
            known("listener", BROWSERS, "document.body.addEventListener('click', [[]], { once: true });");

    public static final Construct CLICK = known("", BROWSERS, "document.body.click();");

    public static final Construct THROW = known("", ANY_HOST, "throw new Error('thrown');");
    public static final Construct REJECT = known("rejected", ANY_HOST, "$=Promise.reject(new Error('$name'));");
    public static final Construct HANDLE = known("", ANY_HOST, "$it.catch(() => {});");
    public static final Construct ON_UNCAUGHT =
            known("uncaught", NODE, "process.on('uncaughtException', () => console.log('$name'));");
    public static final Construct ON_UNHANDLED =
            known("unhandled", NODE, "process.on('unhandledRejection', () => console.log('$name'));");
    public static final Construct BEFORE_EXIT = known("beforeExit", NODE, "process.once('beforeExit', [[]]);");
    public static final Construct ON_EXIT = known("exit", NODE, "process.once('exit', [[]]);");
    public static final Construct EXIT = known("", NODE, "process.exit(0);");

    public static final Construct ENDLESS_TICKS = known("", NODE, "(function again() { process.nextTick(again); })();");
    public static final Construct ENDLESS_PROMISES =
            known("", ANY_HOST, "(function again() { Promise.resolve().then(again); })();");
    public static final Construct ENDLESS_IMMEDIATES =
            known("", NODE, "(function again() { setImmediate(again); })();");

    private final String word;
    private final Set<Host> hosts;
    private final String template;

    /** Its place among the known constructs. A user's own come after them. */
    private final int rank;

    private Construct(String word, Set<Host> hosts, String template, int rank) {
        this.word = word;
        this.hosts = Set.copyOf(hosts);
        this.template = template;
        this.rank = rank;
    }

    /**
     * A construct of your own, such as {@code of("later", Hosts.NODE, "setImmediate(() => setImmediate([[]]));")}.
     *
     * @param word what its callback prints, which is also the name of its variable
     */
    public static Construct of(String word, Set<Host> hosts, String template) {
        if (!word.matches("([A-Za-z_]\\w*)?") || template.contains("[[") != template.contains("]]")) {
            throw new IllegalArgumentException(
                    "a construct needs a word that can name a variable, and a ]] for its [[");
        }
        return new Construct(word, hosts, template, Integer.MAX_VALUE);
    }

    private static Construct known(String word, Set<Host> hosts, String template) {
        Construct construct = new Construct(word, hosts, template, KNOWN.size());
        KNOWN.add(construct);
        return construct;
    }

    private static Set<Host> hosts(Predicate<Host> which) {
        return Stream.of(Host.values()).filter(which).collect(Collectors.toSet());
    }

    /** The constructs that are declared here, in order. */
    public static Construct[] values() {
        return KNOWN.toArray(Construct[]::new);
    }

    public boolean existsOn(Host host) {
        return hosts.contains(host);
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
        if (this == CLEAR_TIMER || this == REFRESH) {
            return Set.of(TIMEOUT, INTERVAL);
        } else if (this == UNREF || this == REF) {
            return Set.of(TIMEOUT, INTERVAL, IMMEDIATE);
        } else if (this == CLEAR_IMMEDIATE) {
            return Set.of(IMMEDIATE);
        }
        return this == CANCEL_FRAME ? Set.of(FRAME) : this == HANDLE ? Set.of(REJECT) : Set.of();
    }

    String word() {
        return word;
    }

    String template() {
        return template;
    }

    @Override
    public int compareTo(Construct other) {
        return Integer.compare(rank, other.rank);
    }

    @Override
    public String toString() {
        return template;
    }
}
