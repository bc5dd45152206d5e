package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.store.FolderStore;
import org.warcline.cli.Warcline;
import org.warcline.system.fixture.Child;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Programs;

@Tag("slow")
class WrongClockTest {
    @Test
    void aCommandWithItsClockTenYearsAheadIsRefusedAndDatesNothing(@TempDir Path data) throws IOException {
        Holdings holdings =
                new Archive(new FolderStore(data.resolve("archive")), new Scratch(data)).collection("default");
        holdings.log().change(new CollectionSettings.Change("Before", null, null, null, null));
        List<String> command = new ArrayList<>(List.of(Programs.require("faketime"), "-m", "-f", "+3653d"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Warcline.class.getName(),
                "collections",
                "--title",
                "After",
                "--data",
                data.toString()));

        try (Child child =
                new Child(command, Map.of("FAKETIME_DONT_FAKE_MONOTONIC", "1", "FAKETIME_FORCE_MONOTONIC_FIX", "0"))) {
            assertThat(child.finish().expect(1).err()).contains("The clock says", "clock.max-gap");
        }
        assertThat(holdings.log().last()).isEqualTo(1);
    }
}
