package org.warcline.archive.provenance;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.StoredFile;

/**
 * Something that was done to a submission or to one of its records, as a PREMIS 3 event.
 *
 * @param source what it was done to, if not the submitted file
 * @param tools what did it, besides Warcline
 */
public record PremisEvent(
        Type type,
        Outcome outcome,
        String detail,
        List<String> notes,
        @Nullable PremisObject source,
        List<PremisObject> results,
        List<Tool> tools) {
    /** Terms of the Library of Congress, which has none for deduplication. */
    public enum Type {
        INGESTION("ingestion", "ing"),
        DIGEST_CALCULATION("message digest calculation", "mes"),
        VALIDATION("validation", "val"),
        MIGRATION("migration", "mig"),
        DEDUPLICATION("deduplication", null),
        FIXITY_CHECK("fixity check", "fix"),
        DELETION("deletion", "del"),
        RECOVERY("recovery", "rec");

        final String label;
        final @Nullable String code;

        Type(String label, @Nullable String code) {
            this.label = label;
            this.code = code;
        }
    }

    public enum Outcome {
        SUCCESS,
        WARNING,
        FAIL
    }

    public static PremisEvent success(Type type, String detail, @Nullable StoredFile result) {
        return new PremisEvent(
                type,
                Outcome.SUCCESS,
                detail,
                List.of(),
                null,
                result == null ? List.of() : List.of(PremisObject.of(result)),
                List.of());
    }

    /** @param source where the file came from, if not from an upload */
    public static PremisEvent checksumMatched(String checksum, @Nullable String source) {
        return success(
                Type.FIXITY_CHECK,
                "The file%s came with the checksum %s, and its bytes have that checksum."
                        .formatted(source == null ? "" : " from " + source, checksum),
                null);
    }
}
