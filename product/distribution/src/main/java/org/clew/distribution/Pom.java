package org.clew.distribution;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A POM in a local Maven repository, where its parents lie too. */
record Pom(Path file, Document document) {

    static Pom read(Path file) {
        try {
            return new Pom(
                    file,
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile()));
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(file + " cannot be read", e);
        }
    }

    String group() {
        return inherited("groupId").getFirst();
    }

    /** The texts at a path below the project, from the nearest ancestor that has any. */
    List<String> inherited(String path) {
        List<String> own = own(path);
        return own.isEmpty() && !own("parent").isEmpty() ? parent().inherited(path) : own;
    }

    private Pom parent() {
        String group =
                own("groupId | /project/parent/groupId[not(/project/groupId)]").getFirst();
        Path repository = file.resolveSibling("../".repeat(group.split("\\.", -1).length + 2));
        String artifact = own("parent/artifactId").getFirst();
        String version = own("parent/version").getFirst();
        return read(repository
                .resolve(own("parent/groupId").getFirst().replace('.', '/'), artifact, version)
                .resolve(artifact + "-" + version + ".pom"));
    }

    private List<String> own(String path) {
        try {
            NodeList nodes = (NodeList) XPathFactory.newInstance()
                    .newXPath()
                    .evaluate("/project/" + path, document, XPathConstants.NODESET);
            return IntStream.range(0, nodes.getLength())
                    .mapToObj(i -> nodes.item(i).getTextContent().strip().replaceAll("\\s+", " "))
                    .toList();
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }
}
