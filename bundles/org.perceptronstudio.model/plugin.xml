<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:perceptron-studio:model" class="org.perceptronstudio.model.ModelPackage" genModel="model/perceptron.genmodel"/>
  </extension>
</plugin>
