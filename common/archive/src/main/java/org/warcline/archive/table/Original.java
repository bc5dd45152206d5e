package org.warcline.archive.table;

import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.revisit.Referent;

/**
 * The record that holds a payload, with all that a revisit needs to say of it.
 *
 * @param slot its URL key and second, hashed
 * @param indexDigest its digest column, which its revisits show too
 */
public record Original(String submission, long ordinal, String slot, String indexDigest, Referent referent) {
    public static Original of(String submission, Row row) {
        Facts facts = row.facts();
        return new Original(
                submission,
                row.ordinal(),
                HexFormat.of().toHexDigits(facts.slot()),
                requireNonNull(requireNonNull(facts.capture()).digest()),
                facts.referent());
    }
}
