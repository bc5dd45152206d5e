package org.warcline.warc.framing;

import java.io.IOException;
import org.warcline.warc.finding.Finding;

/** Is told, in order, what a file holds. Each of the file's bytes lies in the span of a record or a finding. */
public interface FramingListener {
    void record(Framed framed) throws IOException;

    void finding(Finding finding) throws IOException;
}
