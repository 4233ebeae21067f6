package org.loopspec.node.http;

import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.node.http.parser.HttpParser;
import org.loopspec.node.http.parser.Token;

/** The slots of an {@code HTTPParser}. */
final class ParserState implements Slots {
    final HttpParser parser;
    final long mostHeaderBytes;

    /** The server's {@code ConnectionsList}. */
    final @Nullable Obj connections;

    /** The request's URL, or the response's status message. */
    String target = "";

    /** Names and values, by turns, that have not been handed over. */
    Vector<String> headers = Vector.empty();

    /** Whether headers have ever been handed over before they were complete. */
    boolean hasFlushed;

    /** Whether the parser has been taken from its connection, after which Node 24 calls nothing more. */
    boolean isRemoved;

    /** The end of the headers or of the message, if it is yet to be told because headers were handed over first. */
    Token.@Nullable Mark owed;

    boolean hasAllHeaders;
    long headerBytes;
    long extensionBytes;

    /** The clock's value when the message began, or undefined between messages. Only a server's parser keeps it. */
    Value startedAt = Value.UNDEFINED;

    /** Whether the message has been reported as taking too long. */
    boolean hasExpired;

    /** The handle from which the parser reads directly. */
    @Nullable
    Obj consumed;

    /** The bytes that are being parsed. */
    String current = "";

    ParserState(HttpParser parser, long mostHeaderBytes, @Nullable Obj connections) {
        this.parser = parser;
        this.mostHeaderBytes = mostHeaderBytes;
        this.connections = connections;
    }

    @Override
    public ParserState copy() {
        ParserState copy = new ParserState(parser.copy(), mostHeaderBytes, connections);
        copy.target = target;
        copy.headers = headers;
        copy.hasFlushed = hasFlushed;
        copy.isRemoved = isRemoved;
        copy.owed = owed;
        copy.hasAllHeaders = hasAllHeaders;
        copy.headerBytes = headerBytes;
        copy.extensionBytes = extensionBytes;
        copy.startedAt = startedAt;
        copy.hasExpired = hasExpired;
        copy.consumed = consumed;
        copy.current = current;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        parser.trace(tracer);
        tracer.integer(mostHeaderBytes);
        tracer.value(connections);
        tracer.text(target);
        headers.forEach(tracer::text);
        tracer.text(null);
        tracer.flag(hasFlushed);
        tracer.flag(isRemoved);
        tracer.text(owed == null ? null : owed.name());
        tracer.flag(hasAllHeaders);
        tracer.integer(headerBytes);
        tracer.integer(extensionBytes);
        tracer.value(startedAt);
        tracer.flag(hasExpired);
        tracer.value(consumed);
        tracer.text(current);
    }
}
