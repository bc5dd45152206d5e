package org.warcline.convert.workers.protocol;

import java.io.IOException;
import org.warcline.warc.bytes.Sink;

/** Takes what a rule makes of one payload: one result, or one for each page. */
public interface ResultSink extends Sink {
    void endResult() throws IOException;
}
