@echo off
rem Starts Shaderules. JAVA_HOME picks the JVM, and SHADERULES_OPTS adds options to it.
setlocal EnableExtensions DisableDelayedExpansion

rem A bare "java" would be looked for in the working folder first, among the shaders.
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if not defined JAVA_HOME goto start
set "JAVA=%JAVA_HOME:"=%"
set "JAVA=%JAVA%\bin\java.exe"

:start
if not defined JAVA goto missing
if not exist "%JAVA%" goto missing
"%JAVA%" -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC %SHADERULES_OPTS% -jar "%~dp0..\lib\shaderules-all.jar" %*
exit /b %ERRORLEVEL%

:missing
>&2 echo shaderules: error: Java 25 or later is needed: put it on the path, or set JAVA_HOME
exit /b 1
