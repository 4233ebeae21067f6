package org.loopspec.node.http.parser;

/** llhttp's {@code HPE_*} errors, and the two that Node adds to them. */
public enum Fault {
    STRICT(2),
    LF_EXPECTED(3),
    UNEXPECTED_CONTENT_LENGTH(4),
    CLOSED_CONNECTION(5),
    INVALID_METHOD(6),
    INVALID_URL(7),
    INVALID_CONSTANT(8),
    INVALID_VERSION(9),
    INVALID_HEADER_TOKEN(10),
    INVALID_CONTENT_LENGTH(11),
    INVALID_CHUNK_SIZE(12),
    INVALID_STATUS(13),
    INVALID_EOF_STATE(14),
    INVALID_TRANSFER_ENCODING(15),
    CB_HEADERS_COMPLETE(17),
    CB_MESSAGE_COMPLETE(18),
    PAUSED(21),
    PAUSED_UPGRADE(22),
    PAUSED_H2_UPGRADE(23),
    CR_EXPECTED(25),
    UNEXPECTED_SPACE(30),
    HEADER_OVERFLOW(24),
    CHUNK_EXTENSIONS_OVERFLOW(24),
    JS_EXCEPTION(24);

    private final int number;

    Fault(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }

    public String code() {
        return "HPE_" + name();
    }
}
