package org.warcline.api.submission;

import org.warcline.archive.receipt.Receipt;

/**
 * The answer to a submission.
 *
 * @param known whether the collection had these bytes already
 */
public record SubmitResult(boolean known, Receipt receipt) {}
