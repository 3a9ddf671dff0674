<?xml version="1.0" encoding="UTF-8"?>
<!-- What programs log goes where spark-submit would put it, in the same form. -->
<Configuration shutdownHook="disable">
  <Appenders>
    <Console name="console" target="SYSTEM_ERR" follow="true">
      <PatternLayout pattern="%d{yy/MM/dd HH:mm:ss} %p %c{1}: %m%n%ex"/>
    </Console>
  </Appenders>
  <Loggers>
    <Root level="${sys:kindling.logLevel:-INFO}">
      <AppenderRef ref="console"/>
    </Root>
  </Loggers>
</Configuration>
