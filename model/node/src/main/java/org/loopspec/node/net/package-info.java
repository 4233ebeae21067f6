/** The built-in {@code net}, which needs no installed Node: small exchanges over TCP, equal to what Node's own does. */
package org.loopspec.node.net;
