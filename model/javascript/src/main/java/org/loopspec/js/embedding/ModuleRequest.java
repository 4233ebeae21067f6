package org.loopspec.js.embedding;

import java.util.Map;

/** What an import asks for: a specifier, and attributes such as {@code type}. */
public record ModuleRequest(String specifier, Map<String, String> attributes) {}
