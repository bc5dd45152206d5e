package org.warcline.platform.http;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.BlockNotices;
import org.warcline.archive.takedown.Withheld;
import org.warcline.platform.audit.RefusalAuditFilter;

/** Guards the routes that give stored bytes, which may hold blocked records among others. */
public final class BlockedBytes {
    public interface Content {
        boolean isWithheld(Withheld withheld) throws IOException;
    }

    private BlockedBytes() {}

    /** For a caller who does not get blocked records. The reply is 451 if there is a notice, and else 403. */
    public static void refuse(Holdings holdings, Content content, String message) throws IOException {
        Withheld withheld = Withheld.of(holdings);
        if (content.isWithheld(withheld)) {
            throw BlockNotices.of(withheld.takedowns(), some -> content.isWithheld(new Withheld(holdings, some)))
                    .map(notice -> new HttpStatusException(HttpStatus.UNAVAILABLE_FOR_LEGAL_REASONS, notice))
                    .orElseGet(() -> new HttpStatusException(HttpStatus.FORBIDDEN, message));
        }
    }

    /** For one who does. The audit trail gets the request. A damaged table must not keep a file from a mirror. */
    public static void record(Holdings holdings, Content content) throws IOException {
        Withheld withheld = Withheld.of(holdings);
        try {
            if (!withheld.takedowns().hideNothing() && content.isWithheld(withheld)) {
                RefusalAuditFilter.noteLook("The bytes hold a blocked record.");
            }
        } catch (IOException unknown) {
            RefusalAuditFilter.noteLook("The bytes may hold a blocked record.");
        }
    }
}
