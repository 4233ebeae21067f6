package org.loopspec.browser.realm;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorData;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.Firing;

/**
 * HTML's "report an exception": the {@code error} event, and then the worker's owner or the console.
 *
 * @param event the event, once it has been fired
 */
public record ErrorReport(
        Obj global,
        Value error,
        String message,
        Site site,
        @Nullable Obj event) implements Steps {
    /** The slots of a {@code Worker}, which gets the errors that its worker does not handle. */
    public interface Owner {
        void passError(Vm vm, Obj worker, String message, Site site);
    }

    private static final Site UNKNOWN = new Site("", "", 0, 0);

    public static ErrorReport of(Vm vm, Obj global, Value error, @Nullable Site thrownAt) {
        ErrorData data = vm.slots(error, ErrorData.class);
        Site site = data != null && data.site() != null ? data.site() : thrownAt;
        return new ErrorReport(global, error, "Uncaught " + describe(vm, error), site == null ? UNKNOWN : site, null);
    }

    /** A thrown value as a console names it, without running any code of the program. */
    static String describe(Vm vm, Value error) {
        if (DomException.is(vm, error)) {
            return vm.get(error, "name") + ": " + vm.get(error, "message");
        }
        return error instanceof Str text ? text.text() : vm.describe(error);
    }

    static void toConsole(Vm vm, String message) {
        Browser.of(vm).environment().emit(new Event.Noted(Embedding.UNCAUGHT, message));
        Browser.of(vm).print(Event.Output.STDERR, message + "\n");
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        if (event != null) {
            Global.edit(vm, global).set(Global.Flag.REPORTING_AN_ERROR, false);
            if (!Dispatch.isCanceled(vm, event)) {
                passOn(vm);
            }
            return null;
        }
        if (Global.of(vm, global).is(Global.Flag.REPORTING_AN_ERROR)) {
            passOn(vm);
            return null;
        }
        Global.edit(vm, global).set(Global.Flag.REPORTING_AN_ERROR, true);
        Obj fired = newEvent(vm);
        return Firing.of(global, fired)
                .then(new ErrorReport(global, error, message, site, fired))
                .advance(vm);
    }

    public Obj newEvent(Vm vm) {
        Map<String, Value> fields = Map.of(
                "message", Str.of(message),
                "filename", Str.of(site.file().isEmpty() ? "" : Addresses.ofSource(vm, site.file())),
                "lineno", Num.of(site.line()),
                "colno", Num.of(site.column()),
                "error", error);
        return EventClass.ERROR_EVENT.create(vm, "error", fields, EventState.Flag.TRUSTED, EventState.Flag.CANCELABLE);
    }

    private void passOn(Vm vm) {
        Obj worker = Global.of(vm, global).object(Global.Link.WORKER);
        if (worker == null) {
            toConsole(vm, message);
        } else {
            requireNonNull(vm.slots(worker, Owner.class)).passError(vm, worker, message, site);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(global);
        tracer.value(error);
        tracer.text(message);
        tracer.integer(site.line());
        tracer.value(event);
    }
}
