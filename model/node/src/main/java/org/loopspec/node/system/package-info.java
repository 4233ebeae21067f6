/** The simulated machine under Node: its error numbers, its thread pool, and {@code node:os}. */
package org.loopspec.node.system;
