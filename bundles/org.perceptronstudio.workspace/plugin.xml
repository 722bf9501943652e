<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.perceptronstudio.design" name="Network Design" file-extensions="mlp" default-charset="UTF-8"/>
    <content-type id="org.perceptronstudio.trainedModel" name="Trained Model" file-extensions="mlpmodel" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.perceptronstudio.train" name="Train Network" modes="run"
        delegate="org.perceptronstudio.workspace.TrainingDelegate"/>
  </extension>
</plugin>
