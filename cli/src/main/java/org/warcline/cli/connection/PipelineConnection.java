package org.warcline.cli.connection;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.warcline.cli.client.ServerClient;

/**
 * A client of a pipeline, which is stopped with it if it was started for this command.
 *
 * @param kafka where such a pipeline's events can be read
 * @param isBrokerDamaged whether its embedded broker has a damaged log, which the next start discards
 */
public record PipelineConnection(
        ServerClient client,
        @Nullable String kafka,
        BooleanSupplier isBrokerDamaged,
        @Nullable Closeable owned) implements Closeable {
    static PipelineConnection to(ServerClient client) {
        return new PipelineConnection(client, null, () -> false, null);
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
