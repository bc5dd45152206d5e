package org.warcline.index.cdx.lookup;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.warcline.api.takedown.BlockWording;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.BlockNotices;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.platform.audit.RefusalAuditFilter;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Words the reply to somebody who has asked for a capture that a block hides from them. */
public record BlockedCaptureReply(Holdings holdings, Takedowns takedowns, Caller caller) {
    public static BlockedCaptureReply of(CdxIndex index) {
        return new BlockedCaptureReply(index.holdings(), index.visibility().takedowns(), Caller.current());
    }

    /** Empty if the caller must not learn that the capture is there. */
    public Optional<HttpStatusException> about(String submission, UrlAndTime capture) throws IOException {
        List<Order> blocks = takedowns.blocksOf(capture);
        if (blocks.isEmpty()
                || new HiddenRecords(holdings, takedowns.withBlocks(none -> false)).include(submission, capture)) {
            return Optional.empty();
        }
        Optional<String> notice = BlockNotices.of(takedowns, some -> some.hide(capture));
        HttpStatus status = notice.isPresent() ? HttpStatus.UNAVAILABLE_FOR_LEGAL_REASONS : HttpStatus.NOT_FOUND;
        if (!caller.may(Rights.CURATE, holdings)) {
            return notice.map(text -> new HttpStatusException(status, text));
        }
        String why = blocks.stream()
                .map(block -> "Block %d (%s) was ordered %s"
                        .formatted(
                                block.number(),
                                BlockWording.of(block.takedown()),
                                BlockWording.origin(block.at(), block.takedown()))
                        .replaceFirst("(?<![.!?])$", "."))
                .collect(Collectors.joining(" "));
        RefusalAuditFilter.noteLook(
                "Was told why the capture of %s at %s is blocked.".formatted(capture.url(), capture.timestamp()));
        return Optional.of(
                new BlockedCaptureException(status, "The capture at " + capture.timestamp() + " is blocked. " + why));
    }
}
