package org.warcline.convert.identify;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import net.byteseek.io.reader.ReaderInputStream;
import net.byteseek.io.reader.WindowReader;
import uk.gov.nationalarchives.droid.core.IdentificationRequestByteReaderAdapter;
import uk.gov.nationalarchives.droid.core.interfaces.IdentificationRequest;
import uk.gov.nationalarchives.droid.core.interfaces.RequestIdentifier;
import uk.gov.nationalarchives.droid.core.interfaces.resource.RequestMetaData;
import uk.gov.nationalarchives.droid.core.signature.ByteReader;

/**
 * Gives DROID's signatures access to a payload. DROID's own request classes need a URI, and make a temporary copy.
 */
record DroidRequest(WindowReader windows, long size) implements IdentificationRequest<Void> {
    static ByteReader reader(WindowReader windows) throws IOException {
        return new IdentificationRequestByteReaderAdapter(new DroidRequest(windows, windows.length()));
    }

    @Override
    public byte getByte(long position) throws IOException {
        return (byte) windows.readByte(position);
    }

    @Override
    public WindowReader getWindowReader() {
        return windows;
    }

    @Override
    public String getFileName() {
        return "";
    }

    @Override
    public String getExtension() {
        return "";
    }

    @Override
    public InputStream getSourceInputStream() throws IOException {
        return new ReaderInputStream(windows, false);
    }

    @Override
    public RequestMetaData getRequestMetaData() {
        return new RequestMetaData(size, 0L, "");
    }

    @Override
    public RequestIdentifier getIdentifier() {
        return new RequestIdentifier(URI.create("urn:warcline:payload"));
    }

    @Override
    public void open(Void source) {}

    @Override
    public void close() {}
}
