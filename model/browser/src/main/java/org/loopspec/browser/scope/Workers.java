package org.loopspec.browser.scope;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.messaging.ChannelEnd;
import org.loopspec.browser.messaging.RemoteTask;
import org.loopspec.browser.messaging.Spawn;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.ErrorReport;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Globals;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.realm.Sources;
import org.loopspec.browser.scripts.Evaluation;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.Deviation;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.url.Url;

/** {@code Worker} (HTML, 10.2). */
public final class Workers {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("Worker", d -> {
        WebIdl.constructor(d, "Worker", 1, Workers.PROTOTYPE, Workers::construct);
        d.inherits(EventTarget.CONSTRUCTOR);
    });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Worker.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        WebIdl.prototype(d, "Worker", CONSTRUCTOR);
        d.method("postMessage", 1, (vm, args) -> ChannelEnd.post(vm, link(vm, args).end, args, "Worker"));
        d.method("terminate", 0, Workers::terminate);
        EventHandlers.declare(d, "message", "messageerror", "error");
    });

    /** About how long Chromium takes to start a worker. */
    private static final int START_MICROS = 8_000;

    /** Makes something usually come before the tasks that already wait. */
    private static final int FIRST_OF_ALL = Integer.MIN_VALUE;

    /**
     * The slots of a {@code Worker}.
     *
     * @param owner the global that made it
     * @param end the owner's end of the channel
     */
    private record Link(Obj owner, int agent, Obj end) implements Slots, ErrorReport.Owner {
        /** The error goes to the {@code Worker}, and from there to the owner's global. */
        @Override
        public void passError(Vm vm, Obj worker, String message, Site site) {
            ErrorReport report = new ErrorReport(owner, Value.NULL, message, site, null);
            RemoteTask.queue(
                    vm, owner, TaskSource.DOM_MANIPULATION, "worker's error event", new Failure(worker, report, null));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(owner);
            tracer.integer(agent);
            tracer.value(end);
        }
    }

    private Workers() {}

    private static Link link(Vm vm, Args args) {
        return Receiver.slots(vm, args, Link.class, "Worker");
    }

    private static Value construct(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        Obj owner = browser.global();
        String named = vm.toText(args.get(0));
        Value name = Validate.option(vm, args.get(1), "name");
        boolean module = Validate.option(vm, args.get(1), "type").equals(Str.of("module"));
        Url url = Addresses.resolve(vm, owner, named);
        if (url == null) {
            throw DomException.error(
                    vm, "SyntaxError", WebIdl.failure(vm, args, "Worker") + "'" + named + "' is not a valid URL.");
        }
        if (url.scheme().startsWith("http")
                && !url.origin().equals(Global.of(vm, owner).address().origin())) {
            throw vm.notModelled("a worker from another origin, which browsers turn down in different ways,");
        }
        Obj global = Globals.create(vm, WorkerScope.TEMPLATE, Globals.NEW_AGENT, Addresses.at(url));
        int agent = Global.of(vm, global).agent();
        Obj worker = vm.newInstance(args, PROTOTYPE, null);
        Obj outside = ChannelEnd.create(vm, browser.agent(), true, worker);
        Obj inside = ChannelEnd.create(vm, agent, true, global);
        ChannelEnd.entangle(vm, outside, inside);
        ChannelEnd.start(vm, outside);
        vm.setSlots(worker, new Link(owner, agent, outside));
        Str given = name.isUndefined() ? Str.EMPTY : vm.toStr(name);
        Global scope = Global.edit(vm, global);
        scope.link(Global.Link.WORKER, worker);
        scope.link(Global.Link.PORT, inside);
        scope.link(Global.Link.NAME, given);
        SourceText script = Sources.fetch(vm, url);
        if (script == null) {
            browser.onArrival(
                    browser.task("worker's error event", owner, Firing.of(worker, EventTarget.event(vm, "error"))),
                    START_MICROS);
        } else {
            Steps start = new Evaluation(global, script, module).then(new Listen(inside));
            browser.send(
                    "starting a worker", new Spawn(agent, browser.task("worker script", global, start), START_MICROS));
        }
        return worker;
    }

    /** The worker's own {@code postMessage}. */
    public static Value postToOwner(Vm vm, Args args) {
        Obj inside = requireNonNull(Global.of(vm, Global.receiver(vm, args)).object(Global.Link.PORT));
        return ChannelEnd.post(vm, inside, args, "DedicatedWorkerGlobalScope");
    }

    private static Value terminate(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        Link link = link(vm, args);
        if (browser.loop().has(Deviation.TERMINATE_DROPS_AT_ONCE)) {
            ChannelEnd.silence(vm, link.end);
        }
        browser.onArrival(
                browser.task("end of a worker", link.owner, new Termination((Obj) args.thisValue())), FIRST_OF_ALL);
        return Value.UNDEFINED;
    }

    /** A worker's port opens when its script has run. */
    private record Listen(Obj end) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            ChannelEnd.start(vm, end);
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(end);
        }
    }

    /** HTML's "terminate a worker", which is done in parallel. */
    private record Termination(Obj worker) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Link link = vm.require(worker, Link.class);
            Browser.of(vm).loop().terminate(link.agent);
            ChannelEnd.silence(vm, link.end);
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(worker);
        }
    }

    private record Failure(
            Obj worker, ErrorReport report, @Nullable Obj fired) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            if (fired != null) {
                return Dispatch.isCanceled(vm, fired) ? null : report.advance(vm);
            }
            Obj event = report.newEvent(vm);
            return Firing.of(worker, event)
                    .then(new Failure(worker, report, event))
                    .advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(worker);
            tracer.item(report);
            tracer.value(fired);
        }
    }
}
