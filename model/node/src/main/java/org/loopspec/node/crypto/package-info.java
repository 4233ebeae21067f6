/** {@code node:crypto}: digests, key derivation on the thread pool, and random values. */
package org.loopspec.node.crypto;
