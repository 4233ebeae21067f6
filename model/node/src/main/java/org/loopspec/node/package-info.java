/** Node: its globals and modules, bound to the rules of its loop. */
package org.loopspec.node;
