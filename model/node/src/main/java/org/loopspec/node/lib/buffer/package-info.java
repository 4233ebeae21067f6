/** Node's buffers and their encodings. */
package org.loopspec.node.lib.buffer;
