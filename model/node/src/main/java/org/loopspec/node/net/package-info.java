/** {@code node:net} on a simulated loopback interface, on which the program is the only one that listens. */
package org.loopspec.node.net;
