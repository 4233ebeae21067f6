package org.loopspec.hosts.web;

import org.loopspec.hosts.console.Console;
import org.loopspec.hosts.web.events.AbortSignal;
import org.loopspec.hosts.web.events.EventClass;
import org.loopspec.hosts.web.events.EventTarget;
import org.loopspec.js.Declaration;

/** The globals that Node, windows and workers all have. None is loaded until a program reads it. */
public final class WebGlobals {
    private WebGlobals() {}

    public static void declare(Declaration d) {
        d.value("console", Console.OBJECT);
        d.lazy("DOMException", () -> DomException.CONSTRUCTOR).since(17);
        d.lazy("Event", () -> EventClass.EVENT.constructor()).since(15);
        d.lazy("CustomEvent", () -> EventClass.CUSTOM_EVENT.constructor()).since(19);
        d.lazy("MessageEvent", () -> EventClass.MESSAGE_EVENT.constructor()).since(15);
        d.lazy("ErrorEvent", () -> EventClass.ERROR_EVENT.constructor()).since(25);
        d.lazy("EventTarget", () -> EventTarget.CONSTRUCTOR).since(15);
        d.lazy("AbortController", () -> AbortSignal.CONTROLLER).since(15);
        d.lazy("AbortSignal", () -> AbortSignal.CONSTRUCTOR).since(15);
    }
}
