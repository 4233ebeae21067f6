/**
 * TCP on loopback and Unix sockets, in two layers: Linux's sockets ({@link Endpoint}, {@link Ports}) and libuv's handles
 * over them ({@link SocketHandle}). Both the built-in {@code net} and Node's own stand on the handles.
 */
package org.loopspec.node.socket;
