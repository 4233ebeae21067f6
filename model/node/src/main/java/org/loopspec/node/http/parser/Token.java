package org.loopspec.node.http.parser;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** What the parser finds. Positions count from the start of the bytes that it was last fed. */
public sealed interface Token {
    /** A point in a message. */
    enum Mark implements Token {
        MESSAGE_BEGIN,
        /** The parser waits to be told whether to {@link HttpParser#skipBody}. */
        HEADERS_COMPLETE,
        CHUNK_BOUNDARY,
        MESSAGE_COMPLETE,
        /** The rest of the bytes belong to another protocol. */
        UPGRADE,
        END_OF_INPUT
    }

    /** The parts of a message that have text. */
    enum Part {
        URL,
        STATUS,
        FIELD,
        VALUE,
        CHUNK_EXTENSION,
        BODY
    }

    /** A part, or as much of it as these bytes have. */
    record Span(Part part, int from, String text) implements Token {
        public int to() {
            return from + text.length();
        }
    }

    /** The bytes are no HTTP. The parser gives the same again ever after. */
    record Failure(Fault fault, String reason, int position) implements Token, Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.constant(fault);
            tracer.text(reason);
            tracer.integer(position);
        }
    }
}
