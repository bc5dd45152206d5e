package org.warcline.archive.verify;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.warcline.archive.table.Row;

/** Collects what a verification finds. */
final class Problems {
    private static final int LISTED = 100_000;

    private final List<Verification.Problem> listed = new ArrayList<>();
    private final Set<String> faultyFiles = new HashSet<>();
    private long count;

    void ofFile(String kind, String path, String cause) {
        if (faultyFiles.add(path)) {
            add(new Verification.Problem(kind, path, null, cause));
        }
    }

    void ofRecord(String kind, String path, Row row, String cause) {
        add(new Verification.Problem(kind, path, row.offset(), cause));
    }

    private void add(Verification.Problem problem) {
        if (count++ < LISTED) {
            listed.add(problem);
        }
    }

    boolean isFaulty(String path) {
        return faultyFiles.contains(path);
    }

    long count() {
        return count;
    }

    List<Verification.Problem> listed() {
        return listed;
    }
}
