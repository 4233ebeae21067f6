/**
 * TCP on loopback, in two layers: Linux's sockets ({@link Endpoint}, {@link Ports}) and libuv's handles over them
 * ({@link TcpHandle}). Both the built-in {@code net} and Node's own stand on the handles.
 */
package org.loopspec.node.tcp;
