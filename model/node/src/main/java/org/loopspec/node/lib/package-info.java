/** Node's libraries that touch neither the loop's phases nor the outside world. */
package org.loopspec.node.lib;
