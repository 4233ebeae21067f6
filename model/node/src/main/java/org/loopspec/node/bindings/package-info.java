/** The bindings under Node's own library: what its C++ does, modelled. {@link Bindings} says how one is declared. */
package org.loopspec.node.bindings;
