/** The bindings under Node's own library: what its C++ does, modelled. {@code library.Binding} says how one is declared. */
package org.loopspec.node.bindings;
