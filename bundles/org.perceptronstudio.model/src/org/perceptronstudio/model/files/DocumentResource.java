package org.perceptronstudio.model.files;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.xmi.XMLLoad;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.SAXXMIHandler;
import org.eclipse.emf.ecore.xmi.impl.XMILoadImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.perceptronstudio.model.ModelPackage;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** XMI that knows one metamodel, and never follows a file to another file or address. */
@NonNullByDefault({})
final class DocumentResource extends XMIResourceImpl {
  private String declaredVersion = "";

  DocumentResource() {
    super(org.eclipse.emf.common.util.URI.createURI("document"));
    setEncoding("UTF-8");
    setIntrinsicIDToEObjectMap(new HashMap<>());
    getDefaultLoadOptions().put(XMLResource.OPTION_DEFER_IDREF_RESOLUTION, true);
    getDefaultLoadOptions()
        .put(
            XMLResource.OPTION_PARSER_FEATURES,
            Map.of("http://apache.org/xml/features/disallow-doctype-decl", true));
    // Defaults are written out, so that a file keeps its meaning if they ever change.
    getDefaultSaveOptions().put(XMLResource.OPTION_KEEP_DEFAULT_CONTENT, true);
    getDefaultSaveOptions().put(OPTION_LINE_DELIMITER, "\n");
    getDefaultSaveOptions().put(XMLResource.OPTION_LINE_WIDTH, 100);
  }

  /** The root's format version, even if loading then failed; empty if none was seen. */
  String declaredVersion() {
    return declaredVersion;
  }

  @Override
  protected XMLLoad createXMLLoad() {
    return new XMILoadImpl(createXMLHelper()) {
      @Override
      protected DefaultHandler makeDefaultHandler() {
        return new SAXXMIHandler(resource, helper, options) {
          @Override
          public void startElement(String uri, String local, String name, Attributes attributes)
              throws SAXException {
            if (isRoot) {
              declaredVersion = Objects.toString(attributes.getValue("formatVersion"), "");
            }
            super.startElement(uri, local, name, attributes);
          }

          @Override
          protected EPackage getPackageForURI(String namespace) {
            return ModelPackage.eNS_URI.equals(namespace) ? ModelPackage.eINSTANCE : null;
          }
        };
      }
    };
  }
}
