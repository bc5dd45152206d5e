package org.warcline.api.collection;

/**
 * What the deletion of a collection does.
 *
 * @param blocks how many stay in force for its name, as its {@code erasures} do
 */
public record DeleteResult(String collection, boolean deleted, long blocks, long erasures) {}
