/** Node's module loader: {@code require}, {@code import}, and the resolution of specifiers. */
package org.loopspec.node.modules;
