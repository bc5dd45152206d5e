package org.warcline.api.collection;

import org.jspecify.annotations.Nullable;

/**
 * The body of a request to delete a collection.
 *
 * @param confirmed without it, the request only checks that the collection could be deleted
 */
public record DeleteRequest(@Nullable String by, boolean confirmed) {}
