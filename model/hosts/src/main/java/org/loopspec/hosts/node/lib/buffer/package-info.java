/** Node's buffers and their encodings. */
package org.loopspec.hosts.node.lib.buffer;
