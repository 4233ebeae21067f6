package org.loopspec.node.http.parser;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.node.http.parser.Head.Flag;
import org.loopspec.node.http.parser.Token.Failure;
import org.loopspec.node.http.parser.Token.Mark;

/** The parser of one connection. Feed it bytes, and ask for tokens until the input ends. */
public final class HttpParser implements Traceable {
    private enum Phase {
        BETWEEN_MESSAGES,
        START_LINE,
        FIRST_HEADER,
        HEADER,
        AFTER_HEADERS,
        BODY,
        BODY_TO_THE_END,
        CHUNK_SIZE,
        CHUNK_DATA,
        CHUNK_END,
        MESSAGE_END,
        UPGRADE,
        AFTER_MESSAGE,
        CLOSED
    }

    private final Strictness strictness;
    private Head head;
    private Phase phase = Phase.BETWEEN_MESSAGES;
    private @Nullable Failure failure;

    /** The start of a line that earlier bytes left unfinished, and then the bytes that were last fed. */
    private String text = "";

    private int firstNew;
    private int position;

    public HttpParser(boolean parsesRequests, Strictness strictness) {
        this.strictness = strictness;
        this.head = new Head(parsesRequests);
    }

    public Head head() {
        return head;
    }

    /** How many of the bytes that were last fed have been parsed. */
    public int position() {
        return Math.max(0, position - firstNew);
    }

    public void feed(String bytes) {
        firstNew = text.length() - position;
        text = text.substring(position).concat(bytes);
        position = 0;
    }

    /** Forgets the bytes that have not been parsed, as a caller does who will feed them again, or keep them. */
    public void dropRest() {
        text = "";
        firstNew = 0;
        position = 0;
    }

    /** Answers {@link Mark#HEADERS_COMPLETE}: the message has no body, whatever its headers say. */
    public void skipBody(boolean upgrades) {
        head.flags.add(Flag.SKIP_BODY);
        head.upgrades |= upgrades;
    }

    /** Stops the parser, for a reason of the caller's. */
    public Failure fail(Fault fault, String reason, int at) {
        failure = new Failure(fault, reason, at);
        dropRest();
        return failure;
    }

    public void pause() {
        if (failure == null) {
            failure = new Failure(Fault.PAUSED, "Paused", 0);
        }
    }

    public void resume() {
        if (failure != null && failure.fault() == Fault.PAUSED) {
            failure = null;
        }
    }

    /** The connection has ended: gives the end of a message, a failure, or nothing. */
    public List<Token> finish() {
        if (failure != null) {
            return List.of();
        }
        return switch (phase) {
            case BETWEEN_MESSAGES, CLOSED -> List.of();
            case BODY_TO_THE_END -> List.of(Mark.MESSAGE_COMPLETE);
            default -> List.of(new Failure(Fault.INVALID_EOF_STATE, "Invalid EOF state", 0));
        };
    }

    /** The tokens of the next line, or a piece of the body. Only the last of them calls for an answer. */
    public List<Token> next() {
        if (failure != null) {
            dropRest();
            return List.of(failure);
        }
        LineReader line = new LineReader(text, position, firstNew, strictness);
        Head before = head.copy();
        try {
            phase = read(line);
            position = line.position;
        } catch (LineReader.Stop stop) {
            head = before;
            if (line.tokens.get(line.tokens.size() - 1) instanceof Failure found) {
                fail(found.fault(), found.reason(), found.position());
            } else {
                feed("");
            }
        }
        return line.tokens;
    }

    private Phase read(LineReader line) {
        return switch (phase) {
            case BETWEEN_MESSAGES -> begin(line);
            case START_LINE -> {
                new StartLine(line, head).read();
                yield Phase.FIRST_HEADER;
            }
            case FIRST_HEADER -> {
                line.require(
                        !line.accept(' ') || line.isLenient(),
                        Fault.UNEXPECTED_SPACE,
                        "Unexpected space after start line");
                yield Phase.HEADER;
            }
            case HEADER -> new HeaderLine(line, head).read() ? Phase.HEADER : endHeaders(line);
            case AFTER_HEADERS -> framing(line);
            case BODY -> readsAll(line) ? Phase.MESSAGE_END : phase;
            case BODY_TO_THE_END -> {
                body(line, Long.MAX_VALUE);
                yield phase;
            }
            case CHUNK_SIZE -> beginChunk(line);
            case CHUNK_DATA -> readsAll(line) ? Phase.CHUNK_END : phase;
            case CHUNK_END -> {
                new ChunkLine(line).endOfData();
                yield mark(line, Mark.CHUNK_BOUNDARY, Phase.CHUNK_SIZE);
            }
            case MESSAGE_END -> mark(line, Mark.MESSAGE_COMPLETE, head.upgrades ? Phase.UPGRADE : Phase.AFTER_MESSAGE);
            case UPGRADE -> mark(line, Mark.UPGRADE, Phase.AFTER_MESSAGE);
            case AFTER_MESSAGE -> head.keepsAlive() || line.isLenient() ? Phase.BETWEEN_MESSAGES : Phase.CLOSED;
            case CLOSED -> {
                boolean isLineEnd = LineReader.isLineEnd(line.peek());
                line.position++;
                line.require(isLineEnd, Fault.CLOSED_CONNECTION, "Data after `Connection: close`");
                yield phase;
            }
        };
    }

    private static Phase mark(LineReader line, Mark mark, Phase next) {
        line.tokens.add(mark);
        return next;
    }

    private Phase begin(LineReader line) {
        if (line.accept('\r') || line.accept('\n')) {
            return phase;
        }
        head = new Head(head.isRequest);
        return mark(line, Mark.MESSAGE_BEGIN, Phase.START_LINE);
    }

    private Phase endHeaders(LineReader line) {
        if (head.has(Flag.TRAILING)) {
            return mark(line, Mark.CHUNK_BOUNDARY, Phase.MESSAGE_END);
        }
        head.upgrades = (head.has(Flag.UPGRADE) && head.has(Flag.CONNECTION_UPGRADE))
                ? (head.isRequest || head.status == 101)
                : head.method.equals("CONNECT");
        return mark(line, Mark.HEADERS_COMPLETE, Phase.AFTER_HEADERS);
    }

    /** llhttp__after_headers_complete. */
    private Phase framing(LineReader line) {
        if (head.status == 101 || (head.upgrades && head.method.equals("CONNECT"))) {
            return mark(line, Mark.MESSAGE_COMPLETE, Phase.UPGRADE);
        }
        if (head.has(Flag.SKIP_BODY) || List.of(100, 102, 103, 204, 304).contains(head.status)) {
            return Phase.MESSAGE_END;
        }
        if (head.has(Flag.CHUNKED)) {
            return Phase.CHUNK_SIZE;
        }
        if (head.has(Flag.TRANSFER_ENCODING) && !head.upgrades) {
            line.require(
                    !head.isRequest || line.isLenient(),
                    Fault.INVALID_TRANSFER_ENCODING,
                    "Request has invalid `Transfer-Encoding`");
            return Phase.BODY_TO_THE_END;
        }
        return head.length > 0 ? Phase.BODY : head.endsWithTheConnection() ? Phase.BODY_TO_THE_END : Phase.MESSAGE_END;
    }

    private Phase beginChunk(LineReader line) {
        head.length = new ChunkLine(line).size();
        if (head.length == 0) {
            head.flags.add(Flag.TRAILING);
        }
        return mark(line, Mark.CHUNK_BOUNDARY, head.length == 0 ? Phase.HEADER : Phase.CHUNK_DATA);
    }

    private boolean readsAll(LineReader line) {
        head.length -= body(line, head.length);
        return head.length == 0;
    }

    private int body(LineReader line, long most) {
        line.peek();
        int count = (int) Math.min(most, text.length() - line.position);
        line.open(Token.Part.BODY);
        line.position += count;
        line.close();
        return count;
    }

    public HttpParser copy() {
        HttpParser copy = new HttpParser(head.isRequest, strictness);
        copy.head = head.copy();
        copy.phase = phase;
        copy.failure = failure;
        copy.text = text;
        copy.firstNew = firstNew;
        copy.position = position;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(strictness);
        head.trace(tracer);
        tracer.constant(phase);
        tracer.item(failure);
        tracer.text(text);
        tracer.integer(firstNew);
        tracer.integer(position);
    }
}
