package org.loopspec.browser.page;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.messaging.Messages;
import org.loopspec.browser.messaging.RemoteTask;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.clone.Cloned;
import org.loopspec.runtime.web.clone.StructuredClone;
import org.loopspec.runtime.web.url.Url;

/** HTML's "window post message steps". */
public final class WindowMessages {
    private static final String ANY_ORIGIN = "*";

    private WindowMessages() {}

    public static Value post(Vm vm, Obj target, Args args) {
        Obj sender = Browser.of(vm).global();
        Value data = args.get(0);
        boolean hasOptions = args.count() < 3 && (args.get(1).isNullish() || args.get(1) instanceof Obj);
        Value named = hasOptions ? Validate.option(vm, args.get(1), "targetOrigin") : args.get(1);
        String wanted = hasOptions && named.isUndefined() ? "/" : vm.toText(named);
        boolean admitted = admits(vm, target, sender, wanted, args);
        Value transfer = hasOptions ? Validate.option(vm, args.get(1), "transfer") : args.get(2);
        Messages.checkOptions(vm, hasOptions ? args.get(1) : Value.UNDEFINED);
        Cloned message = StructuredClone.serialize(vm, data, transfer);
        if (admitted) {
            RemoteTask.queue(
                    vm, target, TaskSource.POSTED_MESSAGE, "window message", new Delivery(target, sender, message));
        }
        return Value.UNDEFINED;
    }

    /** A window's origin never changes here, so this need not wait for the delivery. */
    private static boolean admits(Vm vm, Obj target, Obj sender, String wanted, Args args) {
        if (wanted.equals(ANY_ORIGIN) || wanted.equals("/")) {
            return wanted.equals(ANY_ORIGIN) || RemoteWindow.isSameOrigin(vm, target, sender);
        }
        Url url = Url.parse(wanted, null);
        if (url == null) {
            throw DomException.error(
                    vm,
                    "SyntaxError",
                    WebIdl.failure(vm, args, "Window") + "Invalid target origin '" + wanted
                            + "' in a call to 'postMessage'.");
        }
        return !url.origin().equals(Addresses.OPAQUE)
                && url.origin().equals(Global.of(vm, target).address().origin());
    }

    private record Delivery(Obj target, Obj sender, Cloned message) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            return Messages.fire(
                    vm, target, message, Global.of(vm, sender).address().origin(), RemoteWindow.view(vm, sender));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(target);
            tracer.value(sender);
            tracer.item(message);
        }
    }
}
