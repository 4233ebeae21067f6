/** The binding under Node's own {@code zlib}, on the JDK's zlib. */
package org.loopspec.node.zlib;
