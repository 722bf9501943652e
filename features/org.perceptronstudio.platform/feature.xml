<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.perceptronstudio.platform" label="Perceptron Studio Platform" version="0.1.0.qualifier" provider-name="Perceptron Studio">
  <plugin id="org.eclipse.ui.ide.application" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.debug.ui" version="0.0.0"/>
  <plugin id="org.eclipse.ui.console" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views.properties.tabbed" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views.log" version="0.0.0"/>
  <plugin id="org.eclipse.ui.forms" version="0.0.0"/>
  <plugin id="org.eclipse.ui.editors" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.director.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.ui.sdk" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.transport.ecf" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.natives" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.eclipse" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.frameworkadmin.equinox" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator.manipulator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
  <plugin id="org.apache.batik.util" version="0.0.0"/>
  <plugin id="org.apache.batik.i18n" version="0.0.0"/>
  <plugin id="org.apache.batik.constants" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="org.eclipse.osgi.compatibility.state" version="0.0.0"/>
  <plugin id="org.eclipse.core.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.common" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" ws="gtk" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
</feature>
