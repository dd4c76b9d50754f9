@echo off
rem Starts Shaderules. JAVA_HOME picks the JVM, and SHADERULES_OPTS adds options to it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC %SHADERULES_OPTS% -jar "%~dp0..\lib\shaderules-all.jar" %*
exit /b %ERRORLEVEL%
