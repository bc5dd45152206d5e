package org.warcline.index.search.lucene;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;

/**
 * Lucene stores a checksum in each file, but does not look at it when it searches, so a flipped bit would silently
 * change the hits. Each file is therefore read through before its first search, and again if its size or time changes.
 */
final class LuceneChecksums {
    private record Version(String name, long size, FileTime modified) {}

    private final FSDirectory directory;
    private Set<Version> verified = Set.of();

    LuceneChecksums(FSDirectory directory) {
        this.directory = directory;
    }

    synchronized void verify(Collection<String> names) throws IOException {
        Set<Version> found = new HashSet<>();
        for (String name : names) {
            BasicFileAttributes facts =
                    Files.readAttributes(directory.getDirectory().resolve(name), BasicFileAttributes.class);
            Version version = new Version(name, facts.size(), facts.lastModifiedTime());
            if (!verified.contains(version)) {
                try (IndexInput file = directory.openInput(name, IOContext.READONCE)) {
                    CodecUtil.checksumEntireFile(file);
                }
            }
            found.add(version);
        }
        verified = found;
    }

    synchronized void forget() {
        verified = Set.of();
    }
}
