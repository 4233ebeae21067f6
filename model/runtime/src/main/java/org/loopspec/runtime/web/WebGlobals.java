package org.loopspec.runtime.web;

import org.loopspec.js.Declaration;
import org.loopspec.runtime.console.Console;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.clone.StructuredClone;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.fetch.Fetch;
import org.loopspec.runtime.web.fetch.Headers;
import org.loopspec.runtime.web.fetch.Request;
import org.loopspec.runtime.web.fetch.Response;
import org.loopspec.runtime.web.text.Base64Functions;
import org.loopspec.runtime.web.text.TextCodecs;
import org.loopspec.runtime.web.url.SearchParams;
import org.loopspec.runtime.web.url.UrlClass;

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
        d.lazy("URL", () -> UrlClass.CONSTRUCTOR);
        d.lazy("URLSearchParams", () -> SearchParams.CONSTRUCTOR);
        d.lazy("TextEncoder", () -> TextCodecs.ENCODER).since(11);
        d.lazy("TextDecoder", () -> TextCodecs.DECODER).since(11);
        d.lazy("Blob", () -> Blob.CONSTRUCTOR).since(18);
        d.lazy("Headers", () -> Headers.CONSTRUCTOR).since(18);
        d.lazy("Request", () -> Request.CONSTRUCTOR).since(18);
        d.lazy("Response", () -> Response.CONSTRUCTOR).since(18);
        d.lazy("atob", () -> Base64Functions.ATOB).since(16).enumerable();
        d.lazy("btoa", () -> Base64Functions.BTOA).since(16).enumerable();
        d.lazy("structuredClone", () -> StructuredClone.FUNCTION).since(17).enumerable();
        d.lazy("fetch", () -> Fetch.FUNCTION).since(18).enumerable();
    }
}
