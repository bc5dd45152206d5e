package org.warcline.dedupe;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import org.warcline.platform.ServiceRuntime;

/** Chooses the original of each payload, writes the archive copy of each submission, and carries out erasures. */
@OpenAPIDefinition(info = @Info(title = "dedupe-service"))
public final class DedupeService {
    public static final String NAME = "dedupe";

    private DedupeService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
