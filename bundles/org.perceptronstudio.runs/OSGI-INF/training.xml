<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="org.perceptronstudio.runs.training">
  <implementation class="org.perceptronstudio.runs.LocalTrainingService"/>
  <service>
    <provide interface="org.perceptronstudio.runs.TrainingService"/>
  </service>
  <reference name="methods" interface="org.perceptronstudio.engine.training.TrainingMethod"
      cardinality="0..n" policy="dynamic" bind="addMethod" unbind="removeMethod"/>
</scr:component>
