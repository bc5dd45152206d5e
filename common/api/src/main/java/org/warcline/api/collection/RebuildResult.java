package org.warcline.api.collection;

/** What a rebuild sent again, and the ID that the index reports once it has all of that. */
public record RebuildResult(String replay, long files, long records) {}
