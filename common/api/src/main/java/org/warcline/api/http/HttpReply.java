package org.warcline.api.http;

import com.google.common.collect.ListMultimap;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;

/**
 * A reply whose body has yet to be read.
 *
 * @param headers by their names in lower case
 */
public record HttpReply(URI url, int status, ListMultimap<String, String> headers, InputStream body)
        implements Closeable {

    /** Empty if there is none. */
    public String header(String name) {
        return String.join(", ", headers.get(name));
    }

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
