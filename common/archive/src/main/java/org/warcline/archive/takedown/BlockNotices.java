package org.warcline.archive.takedown;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Finds what a reader is told of something that is hidden from them. */
public final class BlockNotices {
    public interface Subject {
        boolean isHiddenBy(Takedowns takedowns) throws IOException;
    }

    private BlockNotices() {}

    /** Empty if anything without a notice hides it too, since a notice would give away that it is there. */
    public static Optional<String> of(Takedowns takedowns, Subject subject) throws IOException {
        List<String> notices = takedowns.blocks().stream()
                .flatMap(block -> block.takedown().publicNotice().stream())
                .distinct()
                .toList();
        if (notices.isEmpty()
                || subject.isHiddenBy(
                        takedowns.withBlocks(block -> block.publicNotice().isEmpty()))) {
            return Optional.empty();
        }
        for (String notice : notices) {
            if (subject.isHiddenBy(
                    takedowns.withBlocks(block -> block.publicNotice().equals(Optional.of(notice))))) {
                return Optional.of(notice);
            }
        }
        return Optional.empty();
    }
}
