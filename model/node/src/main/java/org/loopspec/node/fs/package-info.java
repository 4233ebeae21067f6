/** {@code node:fs} over a disk that is never written: operations, their system calls, and the races between them. */
package org.loopspec.node.fs;
