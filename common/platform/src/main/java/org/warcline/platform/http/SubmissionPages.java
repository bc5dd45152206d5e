package org.warcline.platform.http;

import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.platform.streaming.StreamedBody;

/** Gives a page of receipts in the order of their arrival. The receipts that cannot be read are named on the last. */
public interface SubmissionPages {
    MutableHttpResponse<List<Object>> page(Holdings holdings, SubmissionQuery query) throws IOException;

    /** The whole list as a stream, if it is longer than a page and can be put in order without being held. */
    default Optional<MutableHttpResponse<StreamedBody>> streamed(Holdings holdings) throws IOException {
        return Optional.empty();
    }
}
