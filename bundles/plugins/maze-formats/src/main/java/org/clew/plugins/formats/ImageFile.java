package org.clew.plugins.formats;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.clew.api.BadInputException;

/** The lossless kinds of image file. */
enum ImageFile {
    PNG {
        private static final int SIGNATURE = 8;

        @Override
        boolean begins(byte[] content) {
            return content.length >= 4 && ByteBuffer.wrap(content).getInt() == 0x89504E47;
        }

        // ImageIO skips the checksums, and would turn a damaged byte into other walls.
        @Override
        void verify(byte[] content) throws IOException {
            ByteBuffer chunks = ByteBuffer.wrap(content).position(SIGNATURE);
            for (boolean ended = false; !ended; ) {
                int length = chunks.getInt();
                int start = chunks.position();
                CRC32 checksum = new CRC32();
                checksum.update(content, start, length + 4);
                ended = chunks.getInt() == 0x49454E44;
                if (chunks.position(start + 4 + length).getInt() != (int) checksum.getValue()) {
                    throw new IOException("Wrong checksum");
                }
            }
        }
    },
    BMP {
        // A text may begin with BM too, but has no header length at byte 14.
        @Override
        boolean begins(byte[] content) {
            return content.length >= 18
                    && content[0] == 'B'
                    && content[1] == 'M'
                    && content[16] == 0
                    && content[17] == 0;
        }
    };

    abstract boolean begins(byte[] content);

    void verify(byte[] content) throws IOException {}

    String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Checks the dimensions first, since a small file can hold a huge picture. */
    BufferedImage decode(byte[] content) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(extension()).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            reader.setInput(in, true, true);
            Blocks.checkSize(reader.getWidth(0), reader.getHeight(0));
            verify(content);
            return reader.read(0);
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new BadInputException("the " + this + " image is damaged or cut short: save or copy it again", e);
        } finally {
            reader.dispose();
        }
    }

    byte[] encode(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, extension(), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
