package org.warcline.archive.receipt;

import org.warcline.archive.json.Versioned;

/** Another name under which the same bytes were submitted. */
public record Alias(String name, String at) implements Versioned {}
