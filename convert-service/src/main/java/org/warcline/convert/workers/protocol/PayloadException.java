package org.warcline.convert.workers.protocol;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import org.warcline.warc.record.Octets;

/** A task cannot be done with this payload, and trying again would not help. Any other failure is the machine's. */
public final class PayloadException extends Exception {
    private static final long serialVersionUID = 1L;

    public PayloadException(String cause) {
        super(Octets.escape(Ascii.truncate(cause, 500, "..."), c -> c < ' '), null, false, false);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
