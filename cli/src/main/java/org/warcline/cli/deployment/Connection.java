package org.warcline.cli.deployment;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.cli.client.Client;

/**
 * A client of a pipeline, which is stopped with it if it was started for this command.
 *
 * @param kafka where such a pipeline's events can be read
 */
public record Connection(
        Client client, @Nullable String kafka, @Nullable Closeable owned) implements Closeable {
    static Connection to(Client client) {
        return new Connection(client, null, null);
    }

    public boolean isOwn() {
        return owned != null;
    }

    @Override
    public void close() throws IOException {
        if (owned != null) {
            owned.close();
        }
    }
}
