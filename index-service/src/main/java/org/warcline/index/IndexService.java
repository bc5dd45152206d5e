package org.warcline.index;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import org.warcline.platform.ServiceRuntime;

/** Keeps the CDX index, and serves captures and the files that hold them. */
@OpenAPIDefinition(info = @Info(title = "index-service"))
public final class IndexService {
    public static final String NAME = "index";

    private IndexService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
