package org.loopspec.node.socket;

/** The kinds of stream socket, and how much each lets wait unread. */
public enum Family {
    /** Its capacity is about the send buffer that Linux gives a loopback connection. */
    TCP(2_621_440, 2_621_440 / 3 * 2, 524_288, 0),
    /** Linux charges each write against a buffer of 208 KB, at up to twice its size and a fixed amount besides. */
    UNIX(219_264, 219_264 / 4, 106_496, 640);

    /** How many bytes may wait before a write blocks. */
    final int capacity;

    /** A writer that has blocked is woken once no more than this many wait. */
    final int lowWaterMark;

    private final int sureCapacity;
    private final int overheadOfWrite;

    Family(int capacity, int lowWaterMark, int sureCapacity, int overheadOfWrite) {
        this.capacity = capacity;
        this.lowWaterMark = lowWaterMark;
        this.sureCapacity = sureCapacity;
        this.overheadOfWrite = overheadOfWrite;
    }

    /** Whether so much can wait on any machine. Beyond it, whether a write blocks depends on the settings. */
    boolean surelyHolds(int bytes, int writes) {
        return bytes + (long) writes * overheadOfWrite <= sureCapacity;
    }
}
