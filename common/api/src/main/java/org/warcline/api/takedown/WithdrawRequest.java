package org.warcline.api.takedown;

import org.jspecify.annotations.Nullable;

/**
 * The body of a withdraw.
 *
 * @param submission its ID, or at least the first 12 digits of that
 * @param to the collection to submit it to first
 * @param confirmed without it, the request only previews
 */
public record WithdrawRequest(
        String submission,
        String reason,
        String by,
        @Nullable String to,
        boolean confirmed) {
    public static final String ADVICE =
            "Send a JSON object with the texts submission, reason and by, and perhaps to and the flag confirmed.";
}
