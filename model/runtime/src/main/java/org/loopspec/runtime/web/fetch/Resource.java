package org.loopspec.runtime.web.fetch;

import java.util.List;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.runtime.web.Pairs;
import org.loopspec.runtime.web.text.Octets;

/**
 * What a URL gives.
 *
 * @param status 0 for a network error
 * @param isRemote whether a server would have sent it
 * @param usualMicros how long it takes to come in the usual run
 */
public record Resource(int status, Headers headers, Octets body, boolean isRemote, int usualMicros)
        implements Traceable {
    static final int USUAL_LOCAL_MICROS = 200;
    static final int USUAL_REMOTE_MICROS = 5000;

    /** What fetching a URL that needs no server gives when it fails. */
    static final Resource UNAVAILABLE =
            new Resource(0, new Headers(List.of(), true), Octets.NONE, false, USUAL_LOCAL_MICROS);

    static Resource of(int status, String type, Octets body, boolean isRemote) {
        Headers headers = new Headers(List.of(new Pairs.Pair("Content-Type", type)), true);
        return new Resource(status, headers, body, isRemote, isRemote ? USUAL_REMOTE_MICROS : USUAL_LOCAL_MICROS);
    }

    public boolean isNetworkError() {
        return status == 0;
    }

    public String statusText() {
        return switch (status) {
            case 200 -> "OK";
            case 201 -> "Created";
            case 202 -> "Accepted";
            case 204 -> "No Content";
            case 304 -> "Not Modified";
            case 400 -> "Bad Request";
            case 401 -> "Unauthorized";
            case 403 -> "Forbidden";
            case 404 -> "Not Found";
            case 409 -> "Conflict";
            case 429 -> "Too Many Requests";
            case 500 -> "Internal Server Error";
            case 502 -> "Bad Gateway";
            case 503 -> "Service Unavailable";
            case 504 -> "Gateway Timeout";
            default -> "";
        };
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(status);
        tracer.item(headers);
        tracer.item(body);
        tracer.flag(isRemote);
        tracer.integer(usualMicros);
    }
}
