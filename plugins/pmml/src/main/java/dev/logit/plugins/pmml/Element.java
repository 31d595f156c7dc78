package dev.logit.plugins.pmml;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.xml.XMLConstants;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** An XML element. Text that XML cannot hold is refused while the tree is built. */
final class Element {
    private static final String NAMESPACE = "http://www.dmg.org/PMML-4_4";

    private final String name;
    private final String[] attributes;
    private final List<Element> children = new ArrayList<>();
    private String text = "";

    /**
     * Creates an element.
     *
     * @param attributes names and values in turn
     */
    Element(String name, String... attributes) {
        this.name = name;
        this.attributes = attributes;
        for (String attribute : attributes) {
            checkWritable(attribute);
        }
    }

    Element with(Element... more) {
        return with(Arrays.asList(more));
    }

    Element with(List<Element> more) {
        children.addAll(more);
        return this;
    }

    Element withText(String content) {
        checkWritable(content);
        text = content;
        return this;
    }

    /** This as a document. Written through SAX, since the JDK's StAX writer loses line breaks in attributes. */
    String toXml() {
        StringWriter output = new StringWriter();
        try {
            TransformerHandler xml =
                    ((SAXTransformerFactory) TransformerFactory.newDefaultInstance()).newTransformerHandler();
            xml.getTransformer().setOutputProperty(OutputKeys.INDENT, "yes");
            xml.getTransformer().setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "2");
            xml.getTransformer().setOutputProperty("http://www.oracle.com/xml/is-standalone", "yes");
            xml.setResult(new StreamResult(output));
            xml.startDocument();
            xml.startPrefixMapping(XMLConstants.DEFAULT_NS_PREFIX, NAMESPACE);
            emit(xml);
            xml.endDocument();
        } catch (SAXException | TransformerConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
        return output.toString();
    }

    private void emit(ContentHandler xml) throws SAXException {
        AttributesImpl all = new AttributesImpl();
        for (int at = 0; at < attributes.length; at += 2) {
            all.addAttribute("", attributes[at], attributes[at], "CDATA", attributes[at + 1]);
        }
        xml.startElement(NAMESPACE, name, name, all);
        xml.characters(text.toCharArray(), 0, text.length());
        for (Element child : children) {
            child.emit(xml);
        }
        xml.endElement(NAMESPACE, name, name);
    }

    private static void checkWritable(String content) {
        for (int at = 0; at < content.length(); ) {
            int code = content.codePointAt(at);
            if (!isXmlCharacter(code)) {
                throw LogitException.data(String.format(
                        Locale.ROOT,
                        "PMML cannot hold %s, since XML does not allow its character U+%04X."
                                + " Clean that name or level in the source, and train again.",
                        Wording.quote(content),
                        code));
            }
            at += Character.charCount(code);
        }
    }

    /** The production Char of XML 1.0. */
    private static boolean isXmlCharacter(int code) {
        return code < 0x20
                ? code == '\t' || code == '\n' || code == '\r'
                : code < 0xD800 || (code >= 0xE000 && code != 0xFFFE && code != 0xFFFF);
    }
}
