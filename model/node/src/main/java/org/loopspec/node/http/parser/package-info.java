/**
 * An HTTP/1 parser that accepts and rejects what llhttp 9 does, with its error codes. Its state is plain data, which no
 * parser for the JVM offers. It knows nothing of JavaScript. Bytes are held as Latin-1 text.
 */
package org.loopspec.node.http.parser;
