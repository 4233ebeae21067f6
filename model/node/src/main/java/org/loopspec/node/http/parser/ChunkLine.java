package org.loopspec.node.http.parser;

import static org.loopspec.node.http.parser.Fault.CR_EXPECTED;
import static org.loopspec.node.http.parser.Fault.INVALID_CHUNK_SIZE;
import static org.loopspec.node.http.parser.Fault.STRICT;

/** The lines around the data of a chunk. */
record ChunkLine(LineReader line) {
    private static final String BAD_SIZE = "Invalid character in chunk size";
    private static final String BAD_EXTENSION = "Invalid character in chunk extensions";

    long size() {
        line.require(Character.digit(line.peek(), 16) >= 0, INVALID_CHUNK_SIZE, BAD_SIZE);
        long size = HeaderLine.number(line, 16, INVALID_CHUNK_SIZE, "Chunk size overflow");
        while (line.accept(' ') || line.accept('\t')) {
            line.require(line.isLenient(), INVALID_CHUNK_SIZE, BAD_SIZE);
        }
        String last = "size";
        while (line.accept(';')) {
            last = extension();
        }
        if (!line.accept('\r')) {
            line.require(line.peek() == '\n', INVALID_CHUNK_SIZE, BAD_SIZE);
            line.position += last.equals("size") ? 1 : 0;
            line.require(line.isLenient(), CR_EXPECTED, "Missing expected CR after chunk " + last);
        }
        line.require(line.accept('\n') || line.isLenient(), STRICT, "Expected LF after chunk size");
        return size;
    }

    /** Gives the name of the part that it ends with. */
    private String extension() {
        line.require(!line.accept(' ') && !line.accept('\r'), STRICT, BAD_EXTENSION);
        line.open(Token.Part.CHUNK_EXTENSION);
        line.skip(LineReader::isToken);
        line.close();
        if (!line.accept('=')) {
            requireEnd(1, " name");
            return "extension name";
        }
        line.open(Token.Part.CHUNK_EXTENSION);
        line.skip(LineReader::isToken);
        boolean isQuoted = line.accept('"');
        while (isQuoted && !line.accept('"')) {
            String problem = line.accept('\\') ? "Invalid quoted-pair in chunk extensions" : BAD_EXTENSION;
            boolean isText = LineReader.isText(line.peek());
            line.position++;
            line.require(isText, STRICT, problem + " quoted value");
        }
        line.close();
        requireEnd(isQuoted ? 0 : 1, isQuoted ? " quote value" : " value");
        return "extension value";
    }

    private void requireEnd(int skipped, String part) {
        if (line.peek() != ';' && !LineReader.isLineEnd(line.peek())) {
            line.position += skipped;
            throw line.fail(STRICT, BAD_EXTENSION + part);
        }
    }

    void endOfData() {
        if (line.accept('\n')) {
            line.require(line.isLenient(), CR_EXPECTED, "Missing expected CR after chunk data");
        } else {
            line.require(
                    (line.accept('\r') && line.accept('\n')) || line.isLenient(),
                    STRICT,
                    "Expected LF after chunk data");
        }
    }
}
