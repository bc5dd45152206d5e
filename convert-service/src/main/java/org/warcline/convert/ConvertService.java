package org.warcline.convert;

import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.info.Info;
import org.warcline.platform.ServiceRuntime;

/** Describes each stored payload in a metadata record, and converts those whose formats have a rule. */
@OpenAPIDefinition(info = @Info(title = "convert-service"))
public final class ConvertService {
    public static final String NAME = "convert";

    private ConvertService() {}

    public static void main(String[] arguments) {
        ServiceRuntime.runAlone(NAME, arguments);
    }
}
