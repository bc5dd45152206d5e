package org.warcline.api.submission;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Receipt;

/**
 * The answer to a submission.
 *
 * @param known whether the collection had these bytes already
 * @param created whether the collection has come into being with them
 * @param resubmitted what a known file has mended or added, if anything was wrong or lacking
 */
public record SubmitResult(
        boolean known,
        Receipt receipt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean created,
        @Nullable Resubmitted resubmitted) {}
