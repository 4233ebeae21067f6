/** What lies under Node's own {@code worker_threads}: message ports that can move between threads, and the threads. */
package org.loopspec.node.worker;
