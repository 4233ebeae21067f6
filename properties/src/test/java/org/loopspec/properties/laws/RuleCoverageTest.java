package org.loopspec.properties.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Rule;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.Successor;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.NodeProgram;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.node.SimpleProgram;
import org.loopspec.loop.time.Zone;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;

/** A rule that never fires is either dead or untested. */
class RuleCoverageTest {
    private static final int PROGRAMS = 60;

    private final Set<Rule<?>> fired = new HashSet<>();

    @Test
    void everyRuleOfNodeFires() {
        generated(Host.NODE10, Host.NODE20, Host.NODE24);
        walk(Host.NODE24, "new MessageChannel().port1.on('message', () => {});");
        walk(Host.NODE24, """
                process.on('unhandledRejection', (reason, promise) => promise.catch(() => {}));
                Promise.reject();
                """);
        walk(Host.NODE24, """
                setTimeout(() => process.nextTick(() => clearTimeout(second)));
                const second = setTimeout(() => {});
                """);
        walk(Host.NODE24, """
                process.on('uncaughtException', () => {});
                require('fs').stat('.', () => { process.nextTick(() => {}); throw 0; });
                """);
        walk(Host.NODE20, """
                const net = require('net');
                const server = net.createServer(peer => { peer.end('hello'); server.close(); }).listen(0);
                net.connect(server.address().port).on('data', () => {}).end();
                """);
        // Programs get worker threads from Node's own library, which this test does not have.
        Callback worker = () -> new Label("worker", "", Place.HOST);
        walk(new SimpleProgram(loop -> {
            loop.spawn(1, worker, 0);
            loop.send(worker);
        }));
        walk(new SimpleProgram(loop -> {
            loop.spawn(1, worker, 0);
            loop.hold(1);
        }));
        assertAllFired(NodeLoop.of(24).rules());
    }

    @Test
    void everyRuleOfBrowsersFires() {
        generated(Host.BROWSER, Host.HTML);
        walk(Host.BROWSER, "new Worker(URL.createObjectURL(new Blob(['console.log(1); close()'])));");
        walk(Loopspec.of("program.js", "setTimeout(() => {}, 100);")
                .on(Host.BROWSER)
                .until(10));
        walk(Loopspec.of("program.js", "onload = () => setTimeout(() => {});")
                .on(Host.BROWSER)
                .clicking("body")
                .impatient());
        assertAllFired(BrowserLoop.real().rules());
    }

    private void generated(Host... hosts) {
        for (Host host : hosts) {
            for (Programs family : Families.on(host)) {
                family.sample(1, PROGRAMS).forEach(program -> walk(program.on(host)));
            }
        }
    }

    /** For what generated programs seldom or never do. */
    private void walk(Host host, String text) {
        walk(Loopspec.of("program.js", text).on(host));
    }

    private void walk(Loopspec program) {
        program.forEachTrace(20, trace -> trace.steps().forEach(step -> fired.add(step.rule())));
    }

    private void walk(NodeProgram program) {
        Deque<NodeState> states = new ArrayDeque<>(List.of(NodeState.start(false, Zone.start(Zone.ANY_LAG, false))));
        while (!states.isEmpty()) {
            for (Successor<NodeState> next : NodeLoop.of(24).successors(states.pop(), program)) {
                next.events()
                        .filter(Event.Fired.class::isInstance)
                        .forEach(event -> fired.add(((Event.Fired) event).rule()));
                states.push(next.state());
            }
        }
    }

    private void assertAllFired(RuleSet<?> rules) {
        assertEquals(
                List.of(),
                rules.rules()
                        .filter(rule -> !fired.contains(rule))
                        .map(Rule::name)
                        .toJavaList());
    }
}
