package org.warcline.archive.takedown;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;

/**
 * The submission that an order is about. It has what is still needed once the receipt is gone.
 *
 * @param supersededBy the ID of the submission that holds all its records
 * @param since the last log entry before its receipt was read. A withdrawal after that makes the order void
 * @param relists the IDs of those that it had superseded, when its withdrawal was ordered
 * @param movedTo the collection that it was submitted to before that
 * @param redacted whether it had lost records to an erasure
 * @param attached whether it held an attachment
 */
public record OrderSubject(
        String id,
        String name,
        long size,
        @Nullable String supersededBy,
        long since,
        @Nullable List<String> relists,
        @Nullable String movedTo,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean redacted,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean attached) {
    public static OrderSubject superseded(Accepted submission, String by, long since) {
        return new OrderSubject(
                submission.id(),
                submission.name(),
                submission.size(),
                by,
                since,
                null,
                null,
                false,
                submission.attachedTo() != null);
    }

    public static OrderSubject withdrawn(
            Accepted submission, long since, List<String> relists, @Nullable String movedTo, boolean redacted) {
        return new OrderSubject(
                submission.id(),
                submission.name(),
                submission.size(),
                null,
                since,
                relists,
                movedTo,
                redacted,
                submission.attachedTo() != null);
    }

    /** What the names of its files begin with. */
    public String stem() {
        return Accepted.stem(Accepted.publicName(name, attached), id);
    }

    /** The IDs of all submissions that the order lists or unlists. */
    public List<String> affected() {
        return Stream.concat(Stream.of(id), Stream.ofNullable(relists).flatMap(List::stream))
                .toList();
    }
}
