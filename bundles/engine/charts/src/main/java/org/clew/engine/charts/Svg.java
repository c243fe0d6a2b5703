package org.clew.engine.charts;

import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.jfree.chart.JFreeChart;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Writes a chart as SVG, with its words as text. */
final class Svg extends SVGGraphics2D {
    /** The fonts that Java's sans-serif usually stands for, and so was measured with, then others of like widths. */
    private static final String FONTS = System.getProperty("os.name").equals("Linux")
            ? "'DejaVu Sans', Verdana, sans-serif"
            : "Arial, Helvetica, sans-serif";

    private final List<Double> widths = new ArrayList<>();

    private Svg(SVGGeneratorContext context) {
        super(context, false);
    }

    static String of(JFreeChart chart, Dimension size, String idPrefix) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(2);
            context.setIDGenerator(new SVGIDGenerator() {
                @Override
                public String generateID(String prefix) {
                    return idPrefix + super.generateID(prefix);
                }
            });
            Svg graphics = new Svg(context);
            graphics.setSVGCanvasSize(size);
            chart.draw(graphics, new Rectangle2D.Double(0, 0, size.width, size.height));
            Element root = graphics.getRoot();
            root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
            root.setAttribute("role", "img");
            root.insertBefore(document.createElementNS(SVG_NAMESPACE_URI, "title"), root.getFirstChild())
                    .setTextContent(
                            chart.getTitle() == null
                                    ? "Chart"
                                    : chart.getTitle().getText());
            graphics.pinText(root.getElementsByTagName("text"));
            StringWriter text = new StringWriter();
            graphics.stream(root, text, false, false);
            // Batik puts a document type in front, which names a DTD on the web.
            return text.getBuffer().substring(text.getBuffer().indexOf("<svg")).replace("\r\n", "\n");
        } catch (ParserConfigurationException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void drawString(String text, float x, float y) {
        widths.add(getFont().getStringBounds(text, getFontRenderContext()).getWidth());
        super.drawString(text, x, y);
    }

    /** Gives each text the width that the layout took it to have, so that it stays aligned in a viewer with other fonts. */
    private void pinText(NodeList texts) {
        for (int index = 0; index < texts.getLength(); index++) {
            Element text = (Element) texts.item(index);
            text.setAttribute("font-family", FONTS);
            text.setAttribute("textLength", getGeneratorContext().doubleString(widths.get(index)));
            text.setAttribute("lengthAdjust", "spacingAndGlyphs");
        }
    }
}
