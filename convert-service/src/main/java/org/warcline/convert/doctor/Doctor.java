package org.warcline.convert.doctor;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.warcline.api.text.HumanFormat;
import org.warcline.convert.policy.PolicyReloader;
import org.warcline.convert.workers.WorkerConfig;
import org.warcline.platform.doctor.CheckResult;
import org.warcline.platform.doctor.DeploymentChecks;
import org.warcline.platform.logging.LoggingSetup;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.SettingsException;

/** Checks a deployment, with its fonts and its converters. The chart's test runs it in convert-service's image, which has those. */
public final class Doctor {
    private Doctor() {}

    public static List<CheckResult> examine(Settings settings) throws IOException {
        // Kafka's client would warn of each attempt to reach a broker that is down.
        LoggingSetup.silence("org.apache.kafka");
        List<CheckResult> all = new ArrayList<>(new DeploymentChecks(settings, Clock.systemUTC()).run());
        all.addAll(List.of(fonts(), converters(settings)));
        return all;
    }

    private static CheckResult fonts() {
        System.setProperty("java.awt.headless", "true");
        try {
            Graphics2D canvas = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB).createGraphics();
            canvas.drawString("a", 0, 8);
            canvas.dispose();
            return CheckResult.ok("fonts", "Java can draw text.");
        } catch (RuntimeException | LinkageError | InternalError e) {
            return CheckResult.warning(
                    "fonts",
                    "Java cannot draw text, so PICT files with text will not be converted.",
                    "Install fontconfig, HarfBuzz and a font.");
        }
    }

    private static CheckResult converters(Settings settings) {
        try {
            WorkerConfig unused = WorkerConfig.of(settings);
            return CheckResult.ok(
                    "converters",
                    "The policy has "
                            + HumanFormat.count(
                                    new PolicyReloader(settings)
                                            .current()
                                            .rules()
                                            .size(),
                                    "rule") + ", and every program that they name is there.");
        } catch (SettingsException e) {
            return CheckResult.failed("converters", e, "convert-service does not start until this is mended.");
        }
    }

    /** It takes the arguments of a service, and exits with 1 if there is a problem. */
    public static void main(String[] arguments) throws IOException {
        LoadedSettings loaded = LoadedSettings.parse(List.of(arguments), System.getenv());
        LoggingSetup.apply(loaded);
        List<CheckResult> all = examine(loaded.settings());
        all.forEach(checkup -> System.out.println(checkup.line()));
        System.exit(CheckResult.anyProblem(all) ? 1 : 0);
    }
}
