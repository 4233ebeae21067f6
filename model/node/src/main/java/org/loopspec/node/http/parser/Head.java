package org.loopspec.node.http.parser;

import java.util.EnumSet;
import java.util.Set;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** What the start line and the headers have said of the message that is being parsed. */
public final class Head implements Traceable {
    /** Named as llhttp's {@code F_*}. */
    enum Flag {
        CONNECTION_KEEP_ALIVE,
        CONNECTION_CLOSE,
        CONNECTION_UPGRADE,
        CHUNKED,
        UPGRADE,
        CONTENT_LENGTH,
        TRANSFER_ENCODING,
        SKIP_BODY,
        TRAILING
    }

    final boolean isRequest;
    final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    String method = "";
    int status;
    int major;
    int minor;
    boolean upgrades;

    /** The bytes that are left of the body, or of the chunk. */
    long length;

    Head(boolean isRequest) {
        this.isRequest = isRequest;
    }

    public boolean isRequest() {
        return isRequest;
    }

    public String method() {
        return method;
    }

    public int status() {
        return status;
    }

    public int major() {
        return major;
    }

    public int minor() {
        return minor;
    }

    public boolean upgrades() {
        return upgrades;
    }

    /** llhttp_should_keep_alive. */
    public boolean keepsAlive() {
        boolean wishes = (major > 0 && minor > 0) ? !has(Flag.CONNECTION_CLOSE) : has(Flag.CONNECTION_KEEP_ALIVE);
        return wishes && !endsWithTheConnection();
    }

    /** llhttp_message_needs_eof. */
    boolean endsWithTheConnection() {
        if (isRequest || status / 100 == 1 || status == 204 || status == 304 || has(Flag.SKIP_BODY)) {
            return false;
        }
        return !has(Flag.CHUNKED) && (has(Flag.TRANSFER_ENCODING) || !has(Flag.CONTENT_LENGTH));
    }

    boolean has(Flag flag) {
        return flags.contains(flag);
    }

    Head copy() {
        Head copy = new Head(isRequest);
        copy.flags.addAll(flags);
        copy.method = method;
        copy.status = status;
        copy.major = major;
        copy.minor = minor;
        copy.upgrades = upgrades;
        copy.length = length;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.flag(isRequest);
        tracer.integer(flags.size());
        flags.forEach(tracer::constant);
        tracer.text(method);
        tracer.integer(status);
        tracer.integer(major);
        tracer.integer(minor);
        tracer.flag(upgrades);
        tracer.integer(length);
    }
}
