package org.warcline.service.access;

import io.micronaut.http.HttpRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;

/** What a request has shown that it may do. Each includes those before it. */
public enum Clearance {
    /** No token: it sees the public collections, without their receipts. */
    PUBLIC,
    READ,
    /** A local program, where no tokens are set. */
    LOCAL,
    WRITE;

    static final String ATTRIBUTE = "warcline.clearance";

    public static Clearance of(HttpRequest<?> request) {
        return request.getAttribute(ATTRIBUTE, Clearance.class).orElse(PUBLIC);
    }

    public boolean includes(Clearance other) {
        return compareTo(other) >= 0;
    }

    public boolean sees(Holdings holdings) throws IOException {
        return this != PUBLIC || holdings.rules().settings().open();
    }

    public List<Holdings> collections(Archive archive) throws IOException {
        List<Holdings> seen = new ArrayList<>();
        for (Holdings holdings : archive.collections()) {
            if (sees(holdings) && holdings.exists()) {
                seen.add(holdings);
            }
        }
        return seen;
    }
}
