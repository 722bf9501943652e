<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.perceptronstudio.gef.legacy" label="GEF 3.2 with its compatibility fragment" version="0.1.0.qualifier" provider-name="Perceptron Studio">
  <plugin id="org.eclipse.draw2d" version="0.0.0"/>
  <plugin id="org.eclipse.gef" version="0.0.0"/>
  <plugin id="org.perceptronstudio.gef.compat" version="0.0.0"/>
</feature>
