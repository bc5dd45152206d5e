package org.warcline.platform.http;

import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import java.util.List;
import org.warcline.archive.Holdings;

/** Gives a page of receipts in the order of their arrival. The receipts that cannot be read are named on the last. */
public interface SubmissionPages {
    MutableHttpResponse<List<Object>> page(Holdings holdings, SubmissionQuery query) throws IOException;
}
