package org.warcline.system.curation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;

@Tag("slow")
class ErasureProperties {
    @Property(seed = "28500", tries = 4, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void whatIsNotErasedKeepsItsBodyAndWhatIsLeavesNoTrace(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Model model = new Model(random);
        Shelf shelf = Server.shared().newCollection();
        for (int step = 0; step < 10; step++) {
            int folder = random.nextInt(Model.FOLDERS);
            switch (step < 2 ? 0 : random.nextInt(6)) {
                case 0, 1 ->
                    shelf.run("ingest", shelf.save(model.crawl(-1)).get(0)).ok();
                case 2, 3 -> shelf.erase(model.forget(folder));
                case 4 -> {
                    Path file = shelf.save(model.crawl(folder)).get(0);
                    CompletableFuture<Run> meanwhile = CompletableFuture.supplyAsync(() -> shelf.run("ingest", file));
                    shelf.erase(model.forget(folder));
                    meanwhile.join().ok();
                }
                default -> shelf.run("rebuild").ok();
            }
            model.assertHeldBy(shelf);
        }
    }
}
