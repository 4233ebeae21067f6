package org.loopspec.properties.runs;

import java.util.Optional;
import java.util.function.Function;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Options;
import org.loopspec.browser.BrowserMachine;
import org.loopspec.loop.EventLoop;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.node.NodeMachine;
import org.loopspec.properties.programs.Program;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;

/** What is on trial: the model of a host, or a machine with other rules that stands in for it. */
public record Model(Host host, Optional<Function<Setup, Machine>> machine, Optional<EventLoop<?, ?>> rules) {
    public static Model of(Host host) {
        return new Model(host, Optional.empty(), Optional.empty());
    }

    public static Model of(Host host, Function<Setup, Machine> machine) {
        return new Model(host, Optional.of(machine), Optional.empty());
    }

    /** A version of Node with another loop. */
    public static Model of(Host host, NodeLoop loop) {
        return new Model(
                host, Optional.of(setup -> new NodeMachine(setup, host.nodeVersion(), loop)), Optional.of(loop));
    }

    /** A browser with another loop. */
    public static Model of(Host host, BrowserLoop loop) {
        return new Model(host, Optional.of(setup -> new BrowserMachine(setup, loop)), Optional.of(loop));
    }

    /** The loop alone. A model that was made from a machine does not say what its loop is. */
    public EventLoop<?, ?> loop() {
        if (rules.isPresent()) {
            return rules.get();
        } else if (machine.isPresent()) {
            throw new IllegalStateException("this model was made from a machine, and not from a loop");
        }
        return host.isNode()
                ? NodeLoop.of(host.nodeVersion())
                : host == Host.HTML ? BrowserLoop.standard() : BrowserLoop.real();
    }

    /** Each search gets one thread, as it is programs that are shared among the cores. */
    Loopspec load(Program program) {
        Loopspec loaded = machine.map(program.on(host)::onMachine).orElseGet(() -> program.on(host));
        Options options = loaded.options();
        return loaded.with(options.withBudgets(options.budgets().withThreads(1)));
    }
}
