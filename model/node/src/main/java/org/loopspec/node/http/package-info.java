/** What lies under Node's own {@code http} and {@code fetch}: two faces of one parser. */
package org.loopspec.node.http;
