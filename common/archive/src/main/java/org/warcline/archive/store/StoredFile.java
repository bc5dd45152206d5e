package org.warcline.archive.store;

/** A file of a collection, by its path in the collection's folder. */
public record StoredFile(String path, long size, String sha256) {
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
