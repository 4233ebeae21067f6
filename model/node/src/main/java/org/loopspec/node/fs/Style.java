package org.loopspec.node.fs;

/** The three forms in which {@code fs} offers an operation. */
enum Style {
    SYNC,
    CALLBACK,
    PROMISE
}
