@echo off
rem Starts loopspec on Java 17 or later. LOOPSPEC_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Dsun.misc.unsafe.memory.access=allow -XX:+UseSerialGC -Xms128m ^
  -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:MaxInlineLevel=9 ^
  -XX:MaxRAMPercentage=50 -Dfile.encoding=UTF-8 %LOOPSPEC_OPTS% -jar "%~dp0..\lib\loopspec.jar" %*
exit /b %ERRORLEVEL%
