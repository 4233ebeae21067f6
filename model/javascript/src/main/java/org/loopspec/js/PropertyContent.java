package org.loopspec.js;

/** What an object stores under a key: the value of a data property, or a whole {@link Property} for any other kind. */
public abstract sealed class PropertyContent permits Value, Property {}
