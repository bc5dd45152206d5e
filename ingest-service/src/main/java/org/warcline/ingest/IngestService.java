package org.warcline.ingest;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import org.warcline.platform.ServiceRuntime;

/**
 * The main class of ingest-service, which stores submitted files, splits them into records and announces those on
 * Kafka.
 */
@OpenAPIDefinition(info = @Info(title = "ingest-service"))
public final class IngestService {
    public static final String NAME = "ingest";

    private IngestService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
