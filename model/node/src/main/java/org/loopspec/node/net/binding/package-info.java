/** The bindings under Node's own {@code net} and {@code dns}. */
package org.loopspec.node.net.binding;
