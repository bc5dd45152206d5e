package org.warcline.index.replay.memento;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.CdxIndex;

/** Lists the mementos of a URL. */
record TimeMapWriter(CdxIndex index, MementoLinks links, String url) {
    void write(OutputStream out) throws IOException {
        out.write(String.join(",\n", MementoLinks.original(url), links.timeGate(url), links.timeMap(url, "self"))
                .getBytes(UTF_8));
        PeekingIterator<StoredRecord> captures = Iterators.peekingIterator(new MementoFinder(index).captures(url, ""));
        for (String first = "first "; captures.hasNext(); ) {
            List<StoredRecord> second = new ArrayList<>(List.of(captures.next()));
            while (captures.hasNext()
                    && requireNonNull(captures.peek())
                            .instant()
                            .equals(second.get(0).instant())) {
                second.add(captures.next());
            }
            for (Iterator<Memento> mementos =
                            new MementoFinder(index).numbered(second).iterator();
                    mementos.hasNext();
                    first = "") {
                Memento memento = mementos.next();
                out.write((",\n"
                                + links.memento(
                                        memento,
                                        first + (mementos.hasNext() || captures.hasNext() ? "" : "last ") + "memento"))
                        .getBytes(UTF_8));
            }
        }
        out.write('\n');
    }
}
